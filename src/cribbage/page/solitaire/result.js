/** The last screen of Solitaire. */

import { Headline, Links } from "../table/ending.js";
import { Pad } from "../table/pad.js";
import { h } from "../vendor/preact.js";
import { ScoreSheet } from "./score-sheet.js";
import { SharedLink, useShare } from "./share.js";
import { shuffleLabel } from "./shuffles.js";

/** @param {import("../wire.js").Finished} end @param {number} toBeat */
function headline({ result, total }, toBeat) {
  if (result === "won")
    return { title: `You win with ${total}!`, line: `${total - toBeat} past ${toBeat}.` };
  if (result === "tied")
    return { title: `A tie at ${toBeat}`, line: "One more point would have won." };
  return { title: `${total}: not this time`, line: `${toBeat + 1 - total} more would have won.` };
}

/** @param {import("../table/types.js").ResultProps} props */
export function Result({ table, view, controls }) {
  const sharing = useShare(view.id);
  if (table.end?.type !== "finished") return null;
  const { title, line } = headline(table.end, table.rules.to_beat ?? 0);
  const notes = [line, view.assisted && "Assisted.", view.chosen && `${shuffleLabel(view)}.`];
  const replay = () =>
    controls.follow({
      game: view.game,
      shuffle: { kind: "replay", game: view.id },
      counting: view.counting,
    });
  const links = h(Links, {
    actions: [
      { label: "Replay", icon: "undo", run: replay },
      { label: "Share", icon: "share", run: sharing.share },
      !view.chosen && { label: "Fair deal?", icon: "shield", run: () => controls.open("proof") },
    ],
  });
  return h(
    Pad,
    { name: "result" },
    h(Headline, { title, line: sharing.words || notes.filter(Boolean).join(" ") }),
    h(ScoreSheet, { table }),
    sharing.shown ? h(SharedLink, { link: sharing.shown, onClose: sharing.close }) : links,
  );
}

/** The last screen of Solitaire. */

import { get } from "../lib/api.js";
import { Headline, Links } from "../table/ending.js";
import { Pad } from "../table/pad.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { ScoreSheet } from "./score-sheet.js";
import { linkTo, shuffleLabel } from "./shuffles.js";
import { TO_BEAT } from "./terms.js";

/** @param {import("../game/types.js").Finished} end */
function headline({ result, total }) {
  if (result === "won")
    return { title: `You win with ${total}!`, line: `${total - TO_BEAT} past ${TO_BEAT}.` };
  if (result === "tied")
    return { title: `A tie at ${TO_BEAT}`, line: "One more point would have won." };
  return { title: `${total}: not this time`, line: `${TO_BEAT + 1 - total} more would have won.` };
}

/**
 * The link is shown as well as copied, since a page served without HTTPS may not copy.
 * @param {string} id
 */
function useShare(id) {
  const [shared, setShared] = useState({ link: "", words: "" });
  async function share() {
    const finished = await get(`/api/games/${id}/replay`).catch(() => null);
    if (!finished) return setShared({ link: "", words: "The link could not be made. Try again." });
    const link = linkTo(finished.share);
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setShared({
      link,
      words: copied ? "Copied. Send this link to a friend:" : "Send this link to a friend:",
    });
  }
  return { ...shared, share };
}

/** @param {import("../table/types.js").ResultProps} props */
export function Result({ table, view, controls }) {
  const { link, words, share } = useShare(view.id);
  if (table.end?.type !== "finished") return null;
  const { title, line } = headline(table.end);
  const notes = [line, view.assisted && "Assisted.", view.chosen && `${shuffleLabel(view)}.`];
  const replay = () => controls.start({ shuffle: { kind: "replay", game: view.id } });
  const onFocus = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    event.currentTarget.select();
  return h(
    Pad,
    { name: "result" },
    h(Headline, { title, line: notes.filter(Boolean).join(" ") }),
    h(ScoreSheet, { table }),
    h(
      "div",
      { class: "share", role: "status" },
      words,
      link &&
        h("input", {
          class: "field",
          readOnly: true,
          value: link,
          "aria-label": "Link to this shuffle",
          onFocus,
        }),
    ),
    h(Links, {
      actions: [
        { label: "Replay", icon: "undo", run: replay },
        { label: "Share", icon: "share", run: share },
        !view.chosen && { label: "Fair deal?", icon: "shield", run: () => controls.open("proof") },
      ],
    }),
  );
}

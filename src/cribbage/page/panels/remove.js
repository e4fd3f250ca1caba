/** Remove from this device, which names whatever would be lost. */

import { removeAll, whatWouldGo } from "../device/removal.js";
import { titleOf } from "../game/kinds.js";
import { OnlyHere } from "../study/history/only-here.js";
import { DeleteButton } from "../study/parts/button.js";
import { Failure, useLoaded, Waiting } from "../study/parts/load.js";
import { useTask } from "../study/parts/task.js";
import { plural } from "../study/parts/words.js";
import { h } from "../vendor/preact.js";

/** @import { Loss } from "../device/removal.js" */

const NOT_YET = "It can be removed once your finished games are known to be in your history.";
const CHANGED = "your games have changed since you were asked, so nothing was removed";

/** @param {import("../wire.js").Going} game */
function nameOf({ game, match, over, seat, seats }) {
  const scores = [...seats.slice(seat), ...seats.slice(0, seat)]
    .filter((one, at, all) => all.findIndex(({ side }) => side === one.side) === at)
    .map(({ score }) => score);
  if (match) return `your ${titleOf(game)} match, ${over ? "after" : "in"} game ${match.number}`;
  return `your game of ${titleOf(game)}, at ${scores.join("–")}`;
}

/** @param {Loss} loss */
function question({ going, finished, results, clubs, unopened }) {
  const lost = [
    ...going.map(nameOf),
    finished.length && `${plural(finished.length, "finished game")} that your history lacks`,
    results && "pegboard results that your history lacks",
    clubs && `entries in ${plural(clubs, "club")} that the server may not have`,
    unopened && `${plural(unopened, "game")} that this browser cannot open`,
  ].filter(Boolean);
  if (!lost.length) return "No game would be lost. New games will need the server again.";
  return `You would lose ${lost.join("; and ")}.`;
}

export function Remove() {
  const loaded = useLoaded("loss", whatWouldGo);
  const task = useTask();
  const loss = loaded.value;
  if (loaded.error) {
    return h("div", { class: "inset flow" }, h("p", null, NOT_YET), h(Failure, { loaded }));
  }
  if (!loss) return h(Waiting, { loaded, words: "Checking your games…" });

  async function remove() {
    const now = await whatWouldGo();
    const asAgreed = loss && question(now) === question(loss);
    if (asAgreed && (await removeAll(now))) return location.reload();
    loaded.reload();
    throw new Error(CHANGED);
  }
  return [
    h(OnlyHere, { ids: loss.finished, onChange: loaded.reload }),
    h(DeleteButton, {
      label: "Remove from this device",
      question: question(loss),
      yes: "Yes, remove",
      onDelete: () => task.run(remove),
    }),
    task.problem,
  ];
}

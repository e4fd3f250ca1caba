/** Games from the pegboard, among the player's others. They have no cards, and so no review. */

import { address } from "../../lib/addresses.js";
import { capitalised } from "../../lib/words.js";
import { keepResult } from "../../pegboard/results.js";
import { TallyTable } from "../../pegboard/tallies.js";
import { talliesOf } from "../../pegboard/tally.js";
import { skunkFor } from "../../pegboard/words.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";
import { DeleteButton } from "../parts/button.js";
import { Fold } from "../parts/sections.js";
import { dotted, namesOf } from "../parts/words.js";

/** @import { Result } from "../../pegboard/tally.js" */
/** @import { PeggedGame } from "../../wire.js" */

/** @param {{results: Result[]}} props */
export function PeggedTallies({ results }) {
  const tallies = talliesOf(results);
  if (!tallies.length) return null;
  return h(
    Fold,
    { title: "Tallies with real cards", open: tallies.length === 1 },
    tallies.map((tally) => h(TallyTable, { tally })),
    h("a", { class: "button", href: address("/pegboard") }, "Open the pegboard"),
  );
}

/** @param {{game: PeggedGame}} props */
export function PeggedRow({ game }) {
  const { id, names, scores, target } = game;
  const outcome = scores[0] === target ? "won" : "lost";
  const opponents = names.slice(1).flatMap((name) => (name ? { name } : []));
  const notes = [
    opponents.length > 0 && "Real cards",
    `To ${target}`,
    capitalised(skunkFor(game, 0)),
  ];
  return h(
    "details",
    { class: "pegged-game" },
    h(
      "summary",
      { class: "past-game" },
      h("span", { class: `outcome ${outcome}` }, capitalised(outcome)),
      h(
        "span",
        null,
        opponents.length ? ["Against ", namesOf(opponents)] : "Real cards",
        h("small", null, dotted(notes)),
      ),
      h("b", null, scores.join("–")),
      h(Icon, { name: "forward" }),
    ),
    h(DeleteButton, {
      label: "Delete this result",
      question: "Delete it from your history and your tally, for good?",
      onDelete: () => keepResult(id, null),
    }),
  );
}

/** What the other player probably holds. */

import { rankIndex, rankName } from "../../lib/cards.js";
import { Chips } from "../../ui/card.js";
import { h } from "../../vendor/preact.js";
import { percent } from "../parts/words.js";

/** @import { Holdings as Held, Likely } from "../../wire.js" */

/** @param {Held} props */
export function Holdings({ ranks, hands }) {
  const most = Math.max(...ranks.map(({ chance }) => chance));

  /** @param {Likely} likely */
  const bar = ({ ranks: [rank], chance }) =>
    h(
      "li",
      null,
      h("span", { class: "visually-hidden" }, `${rankName(rank)}: ${percent(chance)}`),
      h("small", { "aria-hidden": true }, Math.round(100 * chance)),
      h("i", { style: { height: `${(56 * chance) / most}px` } }),
      h("b", { "aria-hidden": true }, rankIndex(rank)),
    );

  return h(
    "section",
    { class: "flow holdings" },
    h("h2", null, "What they probably hold"),
    h("ol", null, ranks.map(bar)),
    h(
      "p",
      { class: "soft" },
      "The chance in 100 that they still have each rank, going by what a strong player keeps " +
        "and by how they have played.",
    ),
    hands[0].ranks.length > 1 &&
      h(
        "p",
        { class: "likeliest" },
        "Likeliest:",
        hands.map(({ ranks: cards, chance }) =>
          h("span", null, h(Chips, { cards }), ` ${percent(chance, 1)}`),
        ),
      ),
  );
}

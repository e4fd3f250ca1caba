/** Cards spread as if they were held, for the look of them. */

import { Card } from "../ui/card.js";
import { h } from "../vendor/preact.js";

/** @param {{cards: (string | null)[]}} props null for a card that is face down */
export function Spread({ cards }) {
  const middle = (cards.length - 1) / 2;
  return h(
    "span",
    { class: "spread", "aria-hidden": true, style: { "--cards": cards.length } },
    cards.map((card, at) => h("span", { style: { "--turn": at - middle } }, h(Card, { card }))),
  );
}

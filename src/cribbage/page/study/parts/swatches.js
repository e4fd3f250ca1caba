/** Cards laid out on a scrap of the table's baize. */

import { classes } from "../../lib/classes.js";
import { Card } from "../../ui/card.js";
import { h } from "../../vendor/preact.js";

/**
 * Four cards, with the starter set apart.
 * @param {{cards: string[], starter: string, label: string}} props
 */
export function FiveCards({ cards, starter, label }) {
  /** @param {string[]} group @param {string} words */
  const labelled = (group, words) =>
    h(
      "div",
      null,
      h(
        "div",
        { class: "abreast" },
        group.map((card) => h(Card, { card })),
      ),
      h("span", { class: "legend" }, words),
    );
  return h(
    "div",
    { class: "swatch five-cards" },
    labelled(cards, label),
    labelled([starter], "Starter"),
  );
}

/**
 * A hand with the chosen cards lifted out of it.
 * @param {{hand: string[], chosen: string[]}} props
 */
export function HandWithChoice({ hand, chosen }) {
  const cards = hand.map((card) =>
    h("li", { class: classes(chosen.includes(card) && "lifted") }, h(Card, { card })),
  );
  return h("ul", { class: "swatch lifting" }, cards);
}

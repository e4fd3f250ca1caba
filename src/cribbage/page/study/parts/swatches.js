/** Cards laid out on a scrap of the table's baize. */

import { cardName, RANKS, rankIndex } from "../../lib/cards.js";
import { classes } from "../../lib/classes.js";
import { Card } from "../../ui/card.js";
import { h } from "../../vendor/preact.js";

/** A card that may have no suit, or an empty place. @param {{card?: string, lit?: boolean, dim?: boolean}} props */
export function Face({ card, lit, dim }) {
  if (!card) return h("span", { class: "card vacant" });
  if (!RANKS.includes(card)) return h(Card, { card, lit, dim });
  const look = { class: classes("card suitless", lit && "lit", dim && "dim") };
  return h("span", { ...look, role: "img", "aria-label": cardName(card) }, rankIndex(card));
}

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
  // Ranks repeat, and only as many of one are lifted as were chosen.
  const lifted = chosen.map((card, nth) => (nth ? hand.lastIndexOf(card) : hand.indexOf(card)));
  const cards = hand.map((card, at) =>
    h("li", { class: classes(lifted.includes(at) && "lifted") }, h(Face, { card })),
  );
  return h("ul", { class: "swatch lifting" }, cards);
}

/** Cards on the table, and chips: cards small enough to stand in a sentence. */

import { cardName, rankIndex } from "../lib/cards.js";
import { classes } from "../lib/classes.js";
import { h } from "../vendor/preact.js";
import { CardFace } from "./card-face.js";
import { Suit } from "./suit.js";

/**
 * @param {object} props
 * @param {string | null} [props.card] face down when there is none
 * @param {boolean} [props.lit]
 * @param {boolean} [props.dim]
 * @param {string} [props.travels] its name from one drawing to the next, so that it is seen to move
 * @param {string} [props.from] the name of the place it sets out from, when it is new to the table
 */
export function Card({ card, lit, dim, travels, from }) {
  const motion = { "data-travels": travels, "data-from": from };
  if (!card) return h("span", { class: classes("card back", dim && "dim"), ...motion });
  return h(
    "span",
    {
      class: classes("card", `suit-${card[1]}`, lit && "lit", dim && "dim"),
      role: "img",
      "aria-label": cardName(card),
      "data-card": card,
      ...motion,
    },
    h(CardFace, { card }),
  );
}

/** @param {{card: string, lit?: boolean, starter?: boolean}} props */
export function Chip({ card, lit, starter }) {
  return h(
    "span",
    {
      class: classes("chip", card[1] && `suit-${card[1]}`, lit && "lit", starter && "starter"),
      role: "img",
      "aria-label": cardName(card) + (starter ? ", the starter" : ""),
    },
    rankIndex(card),
    card[1] && h(Suit, { suit: card[1] }),
  );
}

/**
 * @param {{cards: string[], starter?: string | null}} props `starter` is marked if it is among them
 */
export function Chips({ cards, starter }) {
  const chips = cards.map((card) => h(Chip, { card, starter: card === starter }));
  return h("span", { class: "chips" }, chips);
}

/** A sentence from the server, with the cards that it names drawn as cards. */

import { cardName, PACK, rankIndex } from "../lib/cards.js";
import { h } from "../vendor/preact.js";
import { Chip } from "./card.js";

/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

const CARDS_BY_WORDS = new Map(
  PACK.flatMap((card) => [
    [`the ${cardName(card)}`, card],
    [rankIndex(card) + SYMBOLS[card[1]], card],
  ]),
);

/** Ranks such as 5-5-J-Q, which must not break across lines. */
const RANKS_JOINED = /\b(?:10|[2-9AJQK])(?:-(?:10|[2-9AJQK]))+\b/;
const MENTION = new RegExp(`(${[...CARDS_BY_WORDS.keys(), RANKS_JOINED.source].join("|")})`);

/** @param {{text: string}} props */
export function Worded({ text }) {
  return text.split(MENTION).map((piece, at) => {
    if (at % 2 === 0) return piece;
    const card = CARDS_BY_WORDS.get(piece);
    return h("span", { class: "mention" }, card ? h(Chip, { card }) : piece);
  });
}

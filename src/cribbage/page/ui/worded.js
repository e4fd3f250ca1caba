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

/** A stop after a chip is easily missed, so it is kept with the chip and drawn bolder. */
const STOP = /^[.,;:!?]/;

/** @param {{text: string}} props */
export function Worded({ text }) {
  const pieces = text.split(MENTION);
  return pieces.map((piece, at) => {
    const card = CARDS_BY_WORDS.get(piece);
    if (at % 2 === 0) return CARDS_BY_WORDS.has(pieces[at - 1]) ? piece.replace(STOP, "") : piece;
    if (!card) return h("span", { class: "mention" }, piece);
    const [stop] = STOP.exec(pieces[at + 1]) ?? [];
    return h(
      "span",
      { class: "mention" },
      h(Chip, { card }),
      stop && h("span", { class: "stop" }, stop),
    );
  });
}

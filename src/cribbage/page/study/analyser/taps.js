/** The cards that the text names, and what a tap does to it. No tap loses anything typed. */

import { PACK, RANKS } from "../../lib/cards.js";

/** @import { Analysed } from "./position.js" */

export const MOST_CARDS = 6;

/**
 * Picked cards show at once, and typed ones when the server has read them.
 * @param {string} text
 * @param {Analysed} analysis
 * @param {(text: string) => void} rewrite
 */
export function layOut(text, { reading, stale }, rewrite) {
  const read = picked(text) ?? (reading?.text === text ? reading.cards : null);
  // The last reading stays on show between one key and the next.
  const cards = read ?? (stale && reading ? reading.cards : []);

  /** @param {number} at */
  const putBack = (at) => read && rewrite(read.toSpliced(at, 1).join(" "));

  /** @param {string} card */
  function pick(card) {
    if (cards.includes(card)) putBack(cards.indexOf(card));
    else if (!read) rewrite(`${text.trimEnd()} ${card}`);
    else rewrite([...read, read.some(isRank) ? card[0] : card].join(" "));
  }

  return { cards, pick, putBack };
}

/** @param {string} card */
export const isRank = (card) => RANKS.includes(card);

/** The cards of a text as taps write it, which need no parser. @param {string} text */
function picked(text) {
  const words = text.split(" ").filter(Boolean);
  return words.every(isRank) || words.every((word) => PACK.includes(word)) ? words : null;
}

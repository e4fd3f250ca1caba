/** Cards are written as the server writes them: rank then suit, `5H`, `TD`. */

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."SHCD"];
export const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** @type {Record<string, string>} */
export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** What is printed in the corner. @param {string} card */
export const rankIndex = (card) => (card[0] === "T" ? "10" : card[0]);

/** @param {string} card */
export const rankName = (card) => RANK_NAMES[card[0]] ?? card[0];

/** "5 of hearts", or just "5" for a rank typed without a suit. @param {string} card */
export const cardName = (card) => rankName(card) + (card[1] ? ` of ${SUIT_NAMES[card[1]]}` : "");

/**
 * Low to high, and suits by their letters: the order in which the server speaks them.
 * @param {string[]} cards
 */
export function sorted(cards) {
  return [...cards].sort().sort((a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]));
}

/** @param {string[]} cards @param {string[]} gone */
export const without = (cards, gone) => cards.filter((card) => !gone.includes(card));

/** What a card adds to the count. @param {string} card */
export const pips = (card) => Math.min(RANKS.indexOf(card[0]) + 1, 10);

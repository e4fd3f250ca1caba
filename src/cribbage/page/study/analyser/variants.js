/** The games that the board takes, and how each is laid out. */

/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Variant
 * @property {string} title
 * @property {number} dealt
 * @property {number} kept
 * @property {string[]} sides what each score is called, from the player's own round the table
 * @property {string[]} seats the others, from her left
 * @property {string[]} targets
 */

const FOR_TWO = { sides: ["My score", "Their score"], seats: ["They"], targets: ["121", "61"] };
const FOR_MORE = { ...FOR_TWO, dealt: 5, kept: 4 };

/** @type {Record<string, Variant>} */
export const VARIANTS = {
  "two-player": { ...FOR_TWO, title: "Two players", dealt: 6, kept: 4 },
  "three-player": {
    ...FOR_MORE,
    title: "Three players",
    sides: ["Me", "Left", "Right"],
    seats: ["Left", "Right"],
  },
  "four-player": {
    ...FOR_MORE,
    title: "Four players",
    sides: ["Our score", "Their score"],
    seats: ["Left", "Partner", "Right"],
  },
  "five-card": { ...FOR_TWO, title: "Five-card", dealt: 5, kept: 3, targets: ["61"] },
};

/** @param {{variant: string}} position */
export const variantOf = ({ variant }) => VARIANTS[variant] ?? VARIANTS["two-player"];

/** The `dealer` of an address, for each seat. Where it is "false", the player leads. @param {{variant: string}} position */
export function dealersIn(position) {
  const between = variantOf(position).seats.slice(0, -1);
  return ["true", ...between.map((seat) => seat.toLowerCase()), "false"];
}

/** The seat that deals. A star in the score, as in 107-97*, has the last word. @param {Position} position */
export function dealerIn(position) {
  const dealers = dealersIn(position);
  const starred = position.score.split(/[-–:]/).findIndex((side) => side.includes("*"));
  const named = dealers.indexOf(position.dealer === "1" ? "true" : position.dealer);
  return starred >= 0 ? starred : named >= 0 ? named : dealers.length - 1;
}

/** @param {number} number of cards */
export const inWords = (number) => ["no", "one", "two", "three", "four", "five", "six"][number];

/** The names of seats and of their cards. */

/** @import { Part, Seat } from "../game/types.js" */

export const SEATS = /** @type {Seat[]} */ (["you", "computer"]);
export const SEAT_NAMES = { you: "You", computer: "Computer" };

/** @type {Partial<Record<Part, string>>} */
export const SOLITAIRE_HANDS = { hand1: "Hand 1", hand2: "Hand 2" };

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "Your crib", "Computer’s hand", "Hand 2". @param {{by: Seat, part: Part}} cards */
export const partName = ({ by, part }) =>
  SOLITAIRE_HANDS[part] ?? `${by === "you" ? "Your" : "Computer’s"} ${part}`;

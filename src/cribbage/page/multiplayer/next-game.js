/** How the next game stands between people: what the last screen says, and its way on and way out. */

import { isGuest } from "../lib/occupants.js";

/** @import { Sitter, View } from "../wire.js" */

/**
 * @typedef {"dealt" | "without-you" | "off" | "declined" | "asked" | "open"} Stage
 * The next game is `dealt`, or was dealt `without-you`, or is `off` because the other has gone; or
 * the player has `declined` it, has `asked` for it, or has yet to say.
 */

/** @param {View} view @returns {Stage} */
export function stageOf({ seat, seats, rematch }) {
  if (!rematch) return "open";
  if (rematch.dealt) return rematch.game ? "dealt" : "without-you";
  if (seats.length === 2 && rematch.declined.includes(1 - seat)) return "off";
  if (rematch.declined.includes(seat)) return "declined";
  return rematch.ready.includes(seat) ? "asked" : "open";
}

/** @param {View} view @param {"ready" | "declined" | "awaited"} answer @returns {Sitter[]} */
export const guestsWho = ({ seats, rematch }, answer) =>
  seats.filter((one, seat) => isGuest(one) && rematch?.[answer].includes(seat));

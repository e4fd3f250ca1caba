/** How the terms of a game are written. */

/** @import { Counting } from "../wire.js" */

/** @type {Record<Counting, string>} */
export const COUNTING = {
  automatic: "Every hand is counted for you.",
  practice: "Count your own, then see what you missed.",
  muggins: "Muggins: count your own, and call the points that an opponent misses.",
};

export const QUICK =
  "Cuts, and cards that leave no choice, are played for you. You still see them.";

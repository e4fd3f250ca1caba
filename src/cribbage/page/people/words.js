/** How the terms of a game are written. */

/** @import { Counting, Length } from "../wire.js" */

/** @type {Record<Length, string>} */
export const MATCHES = {
  "best-of-3": "Best of 3",
  "best-of-5": "Best of 5",
  "best-of-7": "Best of 7",
  "first-to-7": "First to 7 match points",
};

/** @type {Record<Counting, string>} */
export const COUNTING = {
  automatic: "Every hand is counted for you.",
  practice: "Count your own, then see what you missed.",
  muggins: "Muggins: count your own, and call the points that the other misses.",
};

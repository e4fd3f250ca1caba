/** How names and terms are written. */

import { h } from "../vendor/preact.js";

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

/** Set apart, so that a name from right to left leaves its sentence in order. @param {string | null} name */
export const named = (name) => h("bdi", null, name);

/** The coach's grades. */

import { capitalised } from "../../lib/words.js";
import { h } from "../../vendor/preact.js";

/** @import { Grade } from "../../wire.js" */

/** Each with its plural. @type {Record<Grade, string>} */
export const GRADES = {
  best: "best",
  good: "good",
  inaccuracy: "inaccuracies",
  mistake: "mistakes",
  blunder: "blunders",
};

/**
 * A good move is within the engine's own noise of the best, and so no fault.
 * @param {Grade} grade
 */
export const isFault = (grade) => grade !== "best" && grade !== "good";

/** @param {{grade: Grade, turns_on_suits?: boolean}} props */
export const Badge = ({ grade, turns_on_suits }) =>
  h("span", { class: `grade ${grade}` }, turns_on_suits ? "Turns on suits" : capitalised(grade));

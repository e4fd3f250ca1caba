/** The coach's grades. */

import { capitalised } from "../../lib/words.js";
import { h } from "../../vendor/preact.js";

/** @import { Grade } from "../types.js" */

/** @type {Grade[]} */
export const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"];

/** A good move is within the engine's own noise of the best, and so no fault. @param {Grade} grade */
export const isFault = (grade) => grade !== "best" && grade !== "good";

/** @param {{grade: Grade}} props */
export const Badge = ({ grade }) => h("span", { class: `grade ${grade}` }, capitalised(grade));

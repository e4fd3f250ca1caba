/** Small helps with the page's own sentences. */

/** @import { Piece } from "../wire.js" */

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six"];

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "two cards". @param {number} number */
export const soManyCards = (number) =>
  `${NUMBERS[number] ?? number} card${number === 1 ? "" : "s"}`;

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name in plain text, where no `bdi` can keep it from reordering its sentence. @param {string} name */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** A sentence that names no card. @param {string} text @returns {Piece[]} */
export const plain = (text) => (text ? [{ text }] : []);

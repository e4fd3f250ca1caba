/** Small helps with the page's own sentences. */

/** @import { Piece } from "../wire.js" */

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six"];

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "two cards". @param {number} number */
export const soManyCards = (number) =>
  `${NUMBERS[number] ?? number} card${number === 1 ? "" : "s"}`;

/** A sentence that names no card. @param {string} text @returns {Piece[]} */
export const plain = (text) => (text ? [{ text }] : []);

/** What the panels that slide over the table have in common. */

import { loadStyles } from "../../lib/styles.js";

/** @import { Kind } from "../../game/types.js" */
/** @import { Controls } from "../../table/types.js" */

await loadStyles(new URL("./study.css", import.meta.url));

/**
 * @typedef {object} PanelProps
 * @property {Kind} game
 * @property {string} id the game that a review or a proof is about
 * @property {Controls} table
 */

/** @type {[Kind, string][]} */
export const GAMES = [
  ["two-player", "Cribbage"],
  ["solitaire", "Solitaire"],
];

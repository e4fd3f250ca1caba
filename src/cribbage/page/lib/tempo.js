/** How fast things happen at the table. */

import { settings } from "./settings.js";

/** @type {Record<string, number>} */
const TEMPOS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What every duration is multiplied by. */
export const tempo = () => TEMPOS[settings().speed] ?? 1;

/** How long a movement takes at the player's speed. @param {number} ms */
export const motionMs = (ms) => (stillness.matches ? 0 : ms * tempo());

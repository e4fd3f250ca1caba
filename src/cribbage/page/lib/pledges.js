/** What this browser saw of each shuffle before the deal, for the proof to be checked against. */

import { mirror } from "./mirror.js";
import { recall, remember } from "./storage.js";

const GAMES_KEPT = 200;

/** @typedef {{id: string, commitment: string, seed: string}} Pledge */

/** @returns {Pledge[]} */
const pledges = () => recall("pledges", []);

/** @param {string} id */
export const pledgeOf = (id) => pledges().find((pledge) => pledge.id === id);

/**
 * Notes the server's commitment, and only then draws our own randomness.
 * @param {string} id
 * @param {string} commitment
 * @returns {string} the seed to send
 */
export function seedFor(id, commitment) {
  const earlier = pledgeOf(id);
  if (earlier) return earlier.seed;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const seed = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("pledges", [{ id, commitment, seed }, ...pledges()].slice(0, GAMES_KEPT));
  mirror("pledges");
  return seed;
}

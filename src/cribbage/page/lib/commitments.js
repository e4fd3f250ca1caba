/** What this browser saw of each shuffle before the deal, for the proof to be checked against. */

import { backUp } from "./cookie-backup.js";
import { randomHex } from "./random.js";
import { recall, remember } from "./storage.js";

const GAMES_KEPT = 200;

/** @typedef {{id: string, commitment: string, seed: string}} SavedCommitment */

/** @returns {SavedCommitment[]} */
const savedCommitments = () => recall("pledges", []);

/** @param {string} id */
export const savedCommitment = (id) => savedCommitments().find((saved) => saved.id === id);

/**
 * Notes the server's commitment, and only then draws our own randomness.
 * @param {string} id
 * @param {string} commitment
 * @returns {string} the seed to send
 */
export function seedFor(id, commitment) {
  const earlier = savedCommitment(id);
  if (earlier) return earlier.seed;
  const seed = randomHex();
  remember("pledges", [{ id, commitment, seed }, ...savedCommitments()].slice(0, GAMES_KEPT));
  backUp("pledges");
  return seed;
}

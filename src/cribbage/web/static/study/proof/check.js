/** The check of a committed shuffle, as docs/fairness.md sets it out. */

import { PACK, sorted, without } from "../../lib/cards.js";
import { sha256 } from "../../vendor/sha256.js";

/** @typedef {{commitment: string, seed: string}} Pledge */
/** @typedef {Pledge & {secret: string}} Revealed */
/** @typedef {(label: string) => string[]} Packs */

/**
 * Cards that came from the pack, beside those that the shuffle says should have.
 * @typedef {object} Draw
 * @property {number} deal 0 in the cut for deal
 * @property {any} event
 * @property {string[]} came
 * @property {string[]} due
 */

const HAND = 6;
/** The computer knows the secret, so it is allowed no choice of where to cut. */
const COMPUTER_CUTS_AT = 20;

/**
 * @param {string} game
 * @param {Revealed} revealed what the server says now
 * @param {Pledge | undefined} pledge what this browser kept, before any card was dealt
 * @param {any[]} events the whole game, face up
 */
export function checkShuffle(game, revealed, pledge, events) {
  const { commitment, seed } = pledge ?? revealed;
  /** @type {Packs} */
  const packs = (label) => shuffled(`${revealed.secret}:${seed}:${label}`);
  const draws = [...(game === "solitaire" ? solitaireDraws : twoPlayerDraws)(events, packs)];
  const secretKept = sha256(revealed.secret) === commitment;
  const seedUsed = revealed.seed === seed;
  const cardsFollow = draws.length > 0 && draws.every(isDue);
  const fair = secretKept && seedUsed && cardsFollow;
  return { fair, secretKept, seedUsed, cardsFollow, draws };
}

/** @typedef {ReturnType<typeof checkShuffle>} Findings */

/** @param {Draw} draw */
export const isDue = ({ came, due }) => sorted(came).join() === sorted(due).join();

/** The 52 cards in the order of their hashes. @param {string} key */
function shuffled(key) {
  const hashed = PACK.map((card) => sha256(`${key}:${card}`) + card);
  return hashed.sort().map((entry) => entry.slice(-2));
}

/** One pack, dealt from the top. @param {any[]} events @param {Packs} packs @returns {Generator<Draw>} */
function* solitaireDraws(events, packs) {
  const pack = packs("solitaire");
  let deal = 0;
  for (const event of events) {
    if (event.type === "new-deal") deal += 1;
    if (event.type === "dealt") yield { deal, event, came: event.cards, due: pack.splice(0, HAND) };
    if (event.type === "starter-turned") {
      yield { deal, event, came: [event.card], due: pack.splice(0, 1) };
    }
  }
}

/** A new pack for each cut and deal. @param {any[]} events @param {Packs} packs @returns {Generator<Draw>} */
function* twoPlayerDraws(events, packs) {
  let [cuts, deal, dealer] = [1, 0, ""];
  let pack = packs("cut 1");
  for (const event of events) {
    switch (event.type) {
      case "cut-for-deal":
        yield { deal, event, came: [event.card], due: cutFrom(pack, event) };
        pack = without(pack, [event.card]);
        break;
      case "cut-tied":
        cuts += 1;
        pack = packs(`cut ${cuts}`);
        break;
      case "new-deal":
        deal += 1;
        dealer = event.dealer;
        pack = packs(`deal ${deal}`);
        break;
      case "dealt": {
        const top = event.by === dealer ? HAND : 0;
        yield { deal, event, came: event.cards, due: pack.slice(top, top + HAND) };
        break;
      }
      case "starter-turned":
        yield { deal, event, came: [event.card], due: cutFrom(pack.slice(2 * HAND), event) };
    }
  }
}

/** @param {string[]} pack @param {{by: string, position: number}} cut */
function cutFrom(pack, { by, position }) {
  const at = by === "computer" ? COMPUTER_CUTS_AT : position;
  return pack.slice(at - 1, at);
}

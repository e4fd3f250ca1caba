/** The check of a committed shuffle, as docs/fairness.md sets it out. */

import { PACK, sorted, without } from "../../lib/cards.js";
import { cardsShown } from "../../lib/witness.js";
import { sha256 } from "../../vendor/sha256.js";

/** @import { CutForDeal, Dealt, GameEvent, StarterTurned, View } from "../../wire.js" */

/** @typedef {{commitment: string, seed: string}} Pledge */
/** @typedef {View & Pledge & {secret: string}} Revealed A finished game, face up. */
/** @typedef {(label: string) => string[]} Packs */

/**
 * Cards that came from the pack, beside those that the shuffle says should have.
 * @typedef {object} Draw
 * @property {number} deal 0 in the cut for deal
 * @property {CutForDeal | Dealt | StarterTurned} event
 * @property {string[]} came
 * @property {string[]} due
 */

const HAND = 6;
/** The computer knows the secret, so it is allowed no choice of where to cut. */
const COMPUTER_CUTS_AT = 20;

/**
 * @param {Revealed} view what the server says now
 * @param {Pledge | undefined} pledge what this browser kept, before any card was dealt
 * @param {string} witnessed the cards that this browser was shown as the game went on
 */
export function checkShuffle(view, pledge, witnessed) {
  const { commitment, seed } = pledge ?? view;
  /** @type {Packs} */
  const packs = (label) => shuffled(`${view.secret}:${seed}:${label}`);
  const drawsOf = view.game === "solitaire" ? solitaireDraws : twoPlayerDraws;
  const draws = [...drawsOf(view.events, packs)];
  const secretKept = sha256(view.secret) === commitment;
  const seedUsed = view.seed === seed;
  const cardsFollow = draws.length > 0 && draws.every(isDue);
  const sameCards = cardsShown(view).startsWith(witnessed) && playedAsDealt(view.events);
  const fair = secretKept && seedUsed && cardsFollow && sameCards;
  return { fair, pledged: Boolean(pledge), secretKept, seedUsed, cardsFollow, sameCards, draws };
}

/** @typedef {ReturnType<typeof checkShuffle>} Findings */

/** @param {Draw} draw */
export const isDue = ({ came, due }) => sorted(came).join() === sorted(due).join();

/** No card was sent, laid or counted by someone who did not hold it. @param {GameEvent[]} events */
function playedAsDealt(events) {
  /** @type {Record<string, string[]>} */
  const held = { you: [], computer: [], crib: [] };
  /** @param {string} holder @param {string[]} cards */
  const holds = (holder, cards) => without(cards, held[holder]).length === 0;
  for (const event of events) {
    if (event.type === "new-deal") Object.assign(held, { you: [], computer: [], crib: [] });
    if (event.type === "dealt") held[event.by].push(...event.cards);
    if (event.type === "discarded") {
      if (!holds(event.by, event.cards)) return false;
      held[event.by] = without(held[event.by], event.cards);
      held.crib.push(...event.cards);
    }
    if (event.type === "played" && !holds(event.by, [event.card])) return false;
    if (event.type === "shown" && !holds(event.part === "crib" ? "crib" : event.by, event.cards))
      return false;
  }
  return true;
}

/** The 52 cards in the order of their hashes. @param {string} key */
function shuffled(key) {
  const hashed = PACK.map((card) => sha256(`${key}:${card}`) + card);
  return hashed.sort().map((entry) => entry.slice(-2));
}

/**
 * One pack, dealt from the top.
 * @param {GameEvent[]} events
 * @param {Packs} packs
 * @returns {Generator<Draw>}
 */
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

/**
 * A new pack for each cut and deal.
 * @param {GameEvent[]} events
 * @param {Packs} packs
 * @returns {Generator<Draw>}
 */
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

/** @param {string[]} pack @param {CutForDeal | StarterTurned} cut */
function cutFrom(pack, { by, position }) {
  const at = by === "computer" ? COMPUTER_CUTS_AT : (position ?? 0);
  return pack.slice(at - 1, at);
}

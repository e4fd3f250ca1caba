/** The check of a committed shuffle, as docs/fairness.md sets it out. */

import { PACK, sorted, without } from "../../lib/cards.js";
import { cardsShown } from "../../lib/cards-shown.js";
import { isGuest } from "../../lib/occupants.js";
import { sha256 } from "../../vendor/sha256.js";

/** @import { CutForDeal, Dealt, StarterTurned, View } from "../../wire.js" */

/** @typedef {{commitment: string, seed: string}} SavedCommitment */
/** @typedef {View & SavedCommitment & {secret: string}} Revealed A finished game, face up. */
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
 * @param {SavedCommitment | undefined} saved what this browser kept, before any card was dealt
 * @param {string} seenCards the cards that this browser was shown as the game went on
 * @param {boolean} linked whether the player has other devices
 */
export function checkShuffle(view, saved, seenCards, linked) {
  const { commitment } = saved ?? view;
  const seedUsed = !saved || seedsDue(view, saved).includes(view.seed);
  /** @type {Packs} */
  const packs = (label) => shuffled(`${view.secret}:${view.seed}:${label}`);
  const drawsOf = view.rules.deals ? solitaireDraws : cribbageDraws;
  const draws = [...drawsOf(view, packs)];
  const secretKept = sha256(view.secret) === commitment;
  const cardsFollow = draws.length > 0 && draws.every(isDue);
  const sameCards = wasShown(view, seenCards) && playedAsDealt(view);
  // Two of the player's devices may be at one table, and only the first number to arrive is taken.
  const commitmentSaved = Boolean(saved) && (seedUsed || !(linked && hasSeedsBySeat(view)));
  const fair = secretKept && (seedUsed || !commitmentSaved) && cardsFollow && sameCards;
  const guests = guestsOf(view);
  return { fair, commitmentSaved, guests, secretKept, seedUsed, cardsFollow, sameCards, draws };
}

/** Otherwise there is one seed, which is the player's. @param {View} view */
export const hasSeedsBySeat = ({ seeds = [] }) => seeds.length > 1;

/** Those who sat at other devices, and the seeds that the server says were theirs. @param {Revealed} view */
function guestsOf(view) {
  const { seats, seed } = view;
  const seeds = seed?.split(":") ?? [];
  const all = seats.map((_, seat) => ({ seat, seed: seeds[seat] ?? "" }));
  return hasSeedsBySeat(view)
    ? all.filter(({ seat }) => isGuest(seats[seat]) || seats[seat].person_until !== null)
    : [];
}

/**
 * What the whole seed may be: ours at a seat of ours, each guest's at theirs, and nothing else.
 * @param {Revealed} view
 * @param {SavedCommitment} saved
 */
function seedsDue(view, saved) {
  if (!hasSeedsBySeat(view)) return [saved.seed];
  const guests = guestsOf(view);
  const others = view.seats.map((_, at) => guests.find(({ seat }) => seat === at)?.seed ?? "");
  return ownSeats(view).map((own) => others.with(own, saved.seed).join(":"));
}

/** @param {View} view */
const ownSeats = ({ seats }) => [...seats.keys()].filter((seat) => seats[seat].mine);

/**
 * Two devices that played each other may have been joined since, each with a note from its own seat.
 * @param {View} view
 * @param {string} seenCards
 */
function wasShown(view, seenCards) {
  const apart = ownSeats(view).map((seat) => ({ ...view, seat, seats: [] }));
  return [view, ...apart].some((seen) => cardsShown(seen).startsWith(seenCards));
}

/** @typedef {ReturnType<typeof checkShuffle>} Findings */

/** @param {Draw} draw */
export const isDue = ({ came, due }) => sorted(came).join() === sorted(due).join();

/** No card was sent, laid or counted by someone who did not hold it. @param {View} view */
function playedAsDealt({ events }) {
  /** By seat, and the crib. @type {Record<number | string, string[]>} */
  let held = {};
  /** @param {number | "crib"} holder @param {string[]} cards */
  const holds = (holder, cards) => without(cards, held[holder] ?? []).length === 0;
  /** @param {{seat: number, part: string}} event */
  const holderOf = ({ seat, part }) => (part === "crib" ? "crib" : seat);
  for (const event of events) {
    if (event.type === "new-deal") held = { crib: [] };
    if (event.type === "dealt")
      held[holderOf(event)] = [...(held[holderOf(event)] ?? []), ...event.cards];
    if (event.type === "discarded") {
      if (!holds(event.seat, event.cards)) return false;
      held[event.seat] = without(held[event.seat], event.cards);
      held.crib?.push(...event.cards);
    }
    if (event.type === "played" && !holds(event.seat, [event.card])) return false;
    if (event.type === "shown" && !holds(holderOf(event), event.cards)) return false;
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
 * @param {View} view
 * @param {Packs} packs
 * @returns {Generator<Draw>}
 */
function* solitaireDraws({ events }, packs) {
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
 * A new pack for each cut and deal. Whole hands come from its top, from the dealer's left.
 * @param {View} view
 * @param {Packs} packs
 * @returns {Generator<Draw>}
 */
function* cribbageDraws(view, packs) {
  const { dealt, to_crib } = view.rules;
  const hands = dealt * view.seats.length;
  let [cuts, deal, dealer] = [1, 0, 0];
  let pack = packs("cut 1");
  for (const event of view.events) {
    switch (event.type) {
      case "cut-for-deal":
        yield { deal, event, came: [event.card], due: cutFrom(pack, event, view) };
        pack = without(pack, [event.card]);
        break;
      case "cut-tied":
        cuts += 1;
        pack = packs(`cut ${cuts}`);
        break;
      case "new-deal":
        deal += 1;
        dealer = event.seat;
        pack = packs(`deal ${deal}`);
        break;
      case "dealt": {
        const before = (event.seat - dealer - 1 + view.seats.length) % view.seats.length;
        const [top, size] = event.part === "crib" ? [hands, to_crib] : [before * dealt, dealt];
        yield { deal, event, came: event.cards, due: pack.slice(top, top + size) };
        break;
      }
      case "starter-turned":
        yield {
          deal,
          event,
          came: [event.card],
          due: cutFrom(pack.slice(hands + to_crib), event, view),
        };
    }
  }
}

/** @param {string[]} pack @param {CutForDeal | StarterTurned} cut @param {View} view */
function cutFrom(pack, cut, view) {
  const { seat, position } = cut;
  const { level, person_until } = view.seats[seat];
  const heldByPerson = !level || view.events.indexOf(cut) < (person_until ?? 0);
  const byPerson = hasSeedsBySeat(view) ? heldByPerson : seat === view.seat;
  const at = byPerson ? (position ?? 0) : COMPUTER_CUTS_AT;
  return pack.slice(at - 1, at);
}

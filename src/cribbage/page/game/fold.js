/** Lays out the table from the entries told so far. It knows where cards go, and no rules. */

import { sorted, without } from "../lib/cards.js";
import { isShared, nameAt } from "../lib/occupants.js";

/** @import { Part } from "../wire.js" */
/** @import { Entry, EntryOf, Seat, Seating } from "./types.js" */

/**
 * @typedef {{name: string, card: string | null}} Held a card, or the name of a face-down one
 * @typedef {{card: string, seat: Seat, from: string, points: number}} Laid
 * @typedef {object} Showing a hand or a crib in the show
 * @property {Seat} seat
 * @property {Part} part
 * @property {string[]} cards
 * @property {number} [claimed] what its owner has said, for an opponent to accept or dispute
 * @property {EntryOf<"challenged">} [challenge]
 * @property {EntryOf<"counted">} [count] once the counting has begun
 * @property {number} said how many of its calls have been made
 * @property {boolean} done
 * @typedef {ReturnType<typeof emptyPlayer>} Player
 * @typedef {ReturnType<typeof emptyDeal>} Deal
 * @typedef {ReturnType<typeof emptyTable>} Table
 */

/** @param {number} number @param {Seat | null} dealer @param {Seat[]} order */
function emptyDeal(number, dealer, order) {
  return {
    number,
    dealer,
    /** The seats as they show their hands. */
    order,
    hand: /** @type {string[]} */ ([]),
    /** Which of Solitaire's hands it is, and the four kept from each so far. */
    part: /** @type {Part} */ ("hand"),
    kept: /** @type {string[][]} */ ([]),
    /** What each of the other seats holds, and your own while it is hidden. */
    held: /** @type {Record<Seat, Held[]>} */ ({}),
    crib: /** @type {Held[]} */ ([]),
    starter: /** @type {string | null} */ (null),
    pile: /** @type {Laid[]} */ ([]),
    spent: /** @type {Laid[]} */ ([]),
    count: 0,
    countEnded: false,
    saidGo: /** @type {Seat[]} */ ([]),
    show: /** @type {Showing[]} */ ([]),
    heels: 0,
    points: 0,
  };
}

/** The seat at the near side of the board, which stays put as a device is passed. @param {Seating} seating */
const nearSeat = (seating) =>
  isShared(seating) ? seating.seats.findIndex(({ mine }) => mine) : seating.seat;

const LOOKS = /** @type {const} */ (["you", "rival", "third"]);

/** @param {Seating} seating @param {Seat} seat */
function emptyPlayer(seating, seat) {
  const { seats } = seating;
  const { name, level, side, taken } = seats[seat];
  const round = (seat - nearSeat(seating) + seats.length) % seats.length;
  const sides = new Set(seats.map((occupant) => occupant.side)).size;
  const score = seating.rules.head_start[seat] ?? 0;
  return {
    seat,
    name: taken || name ? nameAt(seating, seat) : "Empty seat",
    level,
    side,
    /** The colour and shape of their pegs. */
    look: LOOKS[round % sides],
    /** Partners share their pegs, so the second has a ring on the mark by their name. */
    ringed: round >= sides,
    score,
    pegs: [score, Math.max(score - 1, 0)],
    made: { pegging: 0, hands: 0, cribs: 0, muggins: 0 },
  };
}

/** @param {Seating} seating @param {Seat[]} toMove */
function emptyTable(seating, toMove) {
  return {
    /** Where the table is seen from. */
    seat: seating.seat,
    near: nearSeat(seating),
    shared: isShared(seating),
    rules: seating.rules,
    players: seating.seats.map((_, seat) => emptyPlayer(seating, seat)),
    /** Who is about to move, when that is known. */
    toMove,
    cuts: /** @type {EntryOf<"cut-for-deal">[]} */ ([]),
    deal: emptyDeal(0, null, []),
    deals: /** @type {Deal[]} */ ([]),
    /** The cards dealt to you and the starters, in every deal so far. */
    seen: /** @type {string[]} */ ([]),
    lit: /** @type {string[]} */ ([]),
    last: /** @type {Entry | undefined} */ (undefined),
    lastScore: /** @type {EntryOf<"pegged" | "counted"> | undefined} */ (undefined),
    uncounted: /** @type {EntryOf<"uncounted">[]} */ ([]),
    resigned: /** @type {EntryOf<"resigned"> | undefined} */ (undefined),
    end: /** @type {EntryOf<"won" | "finished"> | undefined} */ (undefined),
  };
}

/** @type {Record<Part, keyof Player["made"]>} */
const TALLIED_AS = {
  last: "pegging",
  heels: "pegging",
  play: "pegging",
  hand: "hands",
  hand1: "hands",
  hand2: "hands",
  crib: "cribs",
  muggins: "muggins",
  board: "pegging",
};

/** @param {Seating} seating @param {Entry[]} entries @param {Seat[]} toMove */
export function fold(seating, entries, toMove = []) {
  const table = emptyTable(seating, toMove);
  for (const entry of entries) {
    lay(table, entry);
    table.last = entry;
  }
  return table;
}

/** @param {Table} table @param {Entry} entry */
function lay(table, entry) {
  const { deal } = table;
  switch (entry.type) {
    case "cut-for-deal":
      table.cuts = [...(table.last?.type === "cut-tied" ? [] : table.cuts), entry];
      break;
    case "new-deal":
      table.deal = emptyDeal(entry.number, entry.seat, entry.order);
      table.deals.push(table.deal);
      table.lit = [];
      break;
    case "dealt":
      if (entry.part === "crib") deal.crib.push(...heldFrom(entry));
      else if (entry.seat === table.seat && entry.cards.length) pickUp(table, entry);
      else deal.held[entry.seat] = heldFrom(entry);
      break;
    case "discarded":
      discard(table, entry);
      break;
    case "starter-turned":
      deal.starter = entry.card;
      table.seen.push(entry.card);
      break;
    case "played":
      play(table, entry);
      table.lit = [];
      break;
    case "go":
      deal.saidGo.push(entry.seat);
      break;
    case "count-ended":
      Object.assign(deal, { countEnded: true, saidGo: [] });
      break;
    case "pegged":
      peg(table, entry);
      break;
    case "shown":
      deal.show.push({ ...entry, cards: sorted(entry.cards), said: 0, done: false });
      table.lit = [];
      break;
    case "claimed":
      deal.show[deal.show.length - 1].claimed = entry.claim;
      break;
    case "challenged":
      deal.show[deal.show.length - 1].challenge = entry;
      break;
    case "resigned":
      table.resigned = entry;
      break;
    case "call":
      Object.assign(deal.show[deal.show.length - 1], { count: entry.count, said: entry.said });
      table.lit = entry.count.calls[entry.said - 1].cards;
      break;
    case "counted":
      Object.assign(deal.show[deal.show.length - 1], { count: entry, done: true });
      table.lit = [];
      advance(table, entry);
      break;
    case "uncounted":
      table.uncounted.push(entry);
      break;
    case "won":
    case "finished":
      table.end = entry;
  }
}

/** Cards that are not yours, whose faces only a replay shows. @param {EntryOf<"dealt">} dealt @returns {Held[]} */
function heldFrom({ seat, part, cards, size }) {
  if (cards.length) return sorted(cards).map((card) => ({ name: card, card }));
  return Array.from({ length: size }, (_, at) => ({ name: `${part}-${seat}-${at}`, card: null }));
}

/** @param {Table} table @param {EntryOf<"dealt">} dealt */
function pickUp(table, { cards, part }) {
  Object.assign(table.deal, { hand: sorted(cards), part });
  table.seen.push(...cards);
}

/** The named card if it is face up, and otherwise the last. @param {Held[]} held @param {string} [card] */
function take(held, card) {
  const at = held.findIndex((one) => one.card === card);
  return held.splice(at, 1)[0];
}

/** @param {Table} table @param {EntryOf<"discarded">} discarded */
function discard({ deal }, { seat, cards, size }) {
  if (seat in deal.held) {
    deal.crib.push(...Array.from({ length: size }, (_, at) => take(deal.held[seat], cards[at])));
    return;
  }
  deal.crib.push(...cards.map((card) => ({ name: card, card })));
  deal.hand = without(deal.hand, cards);
  deal.kept.push(deal.hand);
}

/** @param {Table} table @param {EntryOf<"played">} played */
function play({ deal }, { seat, card, count }) {
  if (deal.countEnded) deal.spent.push(...deal.pile.splice(0));
  const from = seat in deal.held ? take(deal.held[seat], card).name : card;
  deal.pile.push({ card, seat, from, points: 0 });
  Object.assign(deal, { hand: without(deal.hand, [card]), count, countEnded: false });
}

/** @param {Table} table @param {EntryOf<"pegged">} pegged */
function peg(table, pegged) {
  const { deal } = table;
  if (pegged.part === "play") deal.pile[deal.pile.length - 1].points += pegged.points;
  if (pegged.part === "heels") deal.heels = pegged.points;
  table.lit = pegged.items.flatMap((item) => item.cards);
  advance(table, pegged);
}

/** The back peg leapfrogs the front one. @param {Table} table @param {EntryOf<"pegged" | "counted">} scored */
function advance(table, scored) {
  const scorer = table.players[scored.seat];
  const gain = scored.score - scorer.score;
  if (!gain) return;
  for (const partner of table.players.filter(({ side }) => side === scorer.side)) {
    partner.pegs[partner.pegs.indexOf(Math.min(...partner.pegs))] = scored.score;
    // A peg that is put back takes the other with it.
    partner.pegs = partner.pegs.map((hole) => Math.min(hole, scored.score));
    partner.score = scored.score;
  }
  scorer.made[TALLIED_AS[scored.part]] += gain;
  table.deal.points += gain;
  table.lastScore = scored;
}

/** Lays out the table from the beats told so far. It knows where cards go, and no rules. */

import { sorted, without } from "../lib/cards.js";

/** @import { Beat, Counted, Finished, Part, Pegged, Seat, Uncounted, Won } from "./types.js" */

/**
 * @typedef {{name: string, card: string | null}} Held a card, or the name of a face-down one
 * @typedef {{card: string, by: Seat, from: string, points: number}} Laid
 * @typedef {object} Showing four cards in the show
 * @property {Seat} by
 * @property {Part} part
 * @property {string[]} cards
 * @property {Counted} [count] once the counting has begun
 * @property {number} said how many of its calls have been made
 * @property {boolean} done
 * @typedef {ReturnType<typeof emptyDeal>} Deal
 * @typedef {ReturnType<typeof emptyTable>} Table
 */

/** @param {number} number @param {Seat | null} dealer */
function emptyDeal(number, dealer) {
  return {
    number,
    dealer,
    hand: /** @type {string[]} */ ([]),
    /** Which of Solitaire's hands it is, and the four kept from each so far. */
    part: /** @type {Part} */ ("hand"),
    kept: /** @type {string[][]} */ ([]),
    theirs: /** @type {Held[]} */ ([]),
    crib: /** @type {Held[]} */ ([]),
    starter: /** @type {string | null} */ (null),
    pile: /** @type {Laid[]} */ ([]),
    spent: /** @type {Laid[]} */ ([]),
    count: 0,
    countEnded: false,
    show: /** @type {Showing[]} */ ([]),
    heels: 0,
    points: 0,
  };
}

function emptyTable() {
  const side = () => ({
    score: 0,
    pegs: [0, 0],
    made: { pegging: 0, hands: 0, cribs: 0, muggins: 0 },
  });
  return {
    you: side(),
    computer: side(),
    cuts: /** @type {{by: Seat, card: string}[]} */ ([]),
    deal: emptyDeal(0, null),
    deals: /** @type {Deal[]} */ ([]),
    /** The cards dealt to you and the starters, in every deal so far. */
    seen: /** @type {string[]} */ ([]),
    lit: /** @type {string[]} */ ([]),
    last: /** @type {Beat | undefined} */ (undefined),
    lastScore: /** @type {Pegged | Counted | undefined} */ (undefined),
    uncounted: /** @type {Uncounted[]} */ ([]),
    end: /** @type {Won | Finished | undefined} */ (undefined),
  };
}

/** @type {Record<Part, keyof Table["you"]["made"]>} */
const TALLIED_AS = {
  heels: "pegging",
  play: "pegging",
  hand: "hands",
  hand1: "hands",
  hand2: "hands",
  crib: "cribs",
  muggins: "muggins",
};

/** @param {Beat[]} beats */
export function fold(beats) {
  const table = emptyTable();
  for (const beat of beats) {
    lay(table, beat);
    table.last = beat;
  }
  return table;
}

/** @param {Table} table @param {Beat} beat */
function lay(table, beat) {
  const { deal } = table;
  switch (beat.type) {
    case "cut-for-deal":
      table.cuts = [...(table.cuts.length === 1 ? table.cuts : []), beat];
      break;
    case "new-deal":
      table.deal = emptyDeal(beat.number, beat.dealer);
      table.deals.push(table.deal);
      table.lit = [];
      break;
    case "dealt":
      if (beat.by === "computer") deal.theirs = held(beat.cards);
      else pickUp(table, beat.cards, beat.part);
      break;
    case "discarded":
      discard(deal, beat.by, beat.cards);
      break;
    case "starter-turned":
      deal.starter = beat.card;
      table.seen.push(beat.card);
      break;
    case "played":
      play(deal, beat.by, beat.card, beat.count);
      table.lit = [];
      break;
    case "count-ended":
      deal.countEnded = true;
      break;
    case "pegged":
      peg(table, beat);
      break;
    case "shown":
      deal.show.push({ ...beat, cards: sorted(beat.cards), said: 0, done: false });
      table.lit = [];
      break;
    case "call":
      Object.assign(deal.show[deal.show.length - 1], { count: beat.count, said: beat.said });
      table.lit = beat.count.calls[beat.said - 1].cards;
      break;
    case "counted":
      Object.assign(deal.show[deal.show.length - 1], { count: beat, done: true });
      table.lit = [];
      advance(table, beat);
      break;
    case "uncounted":
      table.uncounted.push(beat);
      break;
    case "won":
    case "finished":
      table.end = beat;
  }
}

/** The computer's six, which only a replay shows. @param {string[]} cards @returns {Held[]} */
function held(cards) {
  if (cards.length) return sorted(cards).map((card) => ({ name: card, card }));
  return Array.from({ length: 6 }, (_, at) => ({ name: `theirs-${at}`, card: null }));
}

/**
 * @param {Table} table
 * @param {string[]} cards
 * @param {Part} part
 */
function pickUp(table, cards, part) {
  Object.assign(table.deal, { hand: sorted(cards), part });
  table.seen.push(...cards);
}

/**
 * The named card if it is face up, and otherwise the last.
 * @param {Deal} deal
 * @param {string} [card]
 */
function takeTheirs(deal, card) {
  const at = deal.theirs.findIndex((one) => one.card === card);
  return deal.theirs.splice(at, 1)[0];
}

/**
 * @param {Deal} deal
 * @param {Seat} by
 * @param {string[]} cards
 */
function discard(deal, by, cards) {
  if (by === "computer") {
    deal.crib.push(takeTheirs(deal, cards[0]), takeTheirs(deal, cards[1]));
    return;
  }
  deal.crib.push(...cards.map((card) => ({ name: card, card })));
  deal.hand = without(deal.hand, cards);
  deal.kept.push(deal.hand);
}

/**
 * @param {Deal} deal
 * @param {Seat} by
 * @param {string} card
 * @param {number} count
 */
function play(deal, by, card, count) {
  if (deal.countEnded) deal.spent.push(...deal.pile.splice(0));
  const from = by === "you" ? card : takeTheirs(deal, card).name;
  deal.pile.push({ card, by, from, points: 0 });
  Object.assign(deal, { hand: without(deal.hand, [card]), count, countEnded: false });
}

/** @param {Table} table @param {Pegged} pegged */
function peg(table, pegged) {
  const { deal } = table;
  if (pegged.part === "play") deal.pile[deal.pile.length - 1].points += pegged.points;
  if (pegged.part === "heels") deal.heels = pegged.points;
  table.lit = pegged.items.flatMap((item) => item.cards);
  advance(table, pegged);
}

/** The back peg leapfrogs the front one. @param {Table} table @param {Pegged | Counted} scored */
function advance(table, scored) {
  const side = table[scored.by];
  const gain = scored.score - side.score;
  if (!gain) return;
  side.pegs[side.pegs.indexOf(Math.min(...side.pegs))] = scored.score;
  side.score = scored.score;
  side.made[TALLIED_AS[scored.part]] += gain;
  table.deal.points += gain;
  table.lastScore = scored;
}

/** Who sits where, and what their cards are called. */

/** @import { Part } from "../wire.js" */
/** @import { Table } from "./fold.js" */
/** @import { Seat, Seating } from "./types.js" */

/** @type {Partial<Record<Part, string>>} */
export const SOLITAIRE_HANDS = { hand1: "Hand 1", hand2: "Hand 2" };

/** "Your crib", "Ann’s hand", "Hand 2". @param {Table} table @param {{seat: Seat, part: Part}} cards */
export const partName = (table, { seat, part }) =>
  SOLITAIRE_HANDS[part] ??
  `${seat === table.seat ? "Your" : `${table.players[seat].name}’s`} ${part}`;

/** Clockwise round the table. @param {Table} table @param {Seat} first */
export const playersFrom = ({ players }, first) => [
  ...players.slice(first),
  ...players.slice(0, first),
];

/** Everyone but you, from your left. @param {Table} table */
export const othersAt = (table) => playersFrom(table, table.seat).slice(1);

/** How many cards the others hold between them. @param {Table} table */
export const heldByOthers = ({ deal }) => Object.values(deal.held).flat().length;

/** How many cards a hand keeps, which is also how many a crib holds. @param {Table} table */
export const cardsKept = ({ rules }) => rules.dealt - rules.sent;

/**
 * A table before the server has given it any rules.
 * @param {{name: string, level?: string}[]} sitters you first
 * @param {number} track
 * @returns {Seating}
 */
export function bareSeating(sitters, track) {
  const unknown = { dealt: 0, sent: 0, max_count: 0, target: null, to_beat: null, deals: null };
  return {
    seat: 0,
    seats: sitters.map((sitter, side) => ({
      level: null,
      ...sitter,
      side,
      score: 0,
      dealer: false,
      taken: true,
      mine: side === 0,
      present: true,
      waiting: false,
    })),
    rules: { ...unknown, track, skunk_lines: [] },
  };
}

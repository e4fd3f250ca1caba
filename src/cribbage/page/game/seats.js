/** Who sits where, and what their cards are called. */

/** @import { Part } from "../wire.js" */
/** @import { Table } from "./fold.js" */
/** @import { Family, Seat, Seating } from "./types.js" */

/** @type {Partial<Record<Part, string>>} */
export const SOLITAIRE_HANDS = { hand1: "Hand 1", hand2: "Hand 2" };

/** @param {Pick<Seating, "seats">} seating @returns {Family} */
export const familyOf = ({ seats }) => (seats.length > 1 ? "two-player" : "solitaire");

/** Where a device is shared, nobody is "you". @param {Table} table @param {Seat} seat */
export const isYou = (table, seat) => seat === table.seat && !table.shared;

/** Whether there are more than two at the table. @param {Table} table */
export const isRound = ({ players }) => players.length > 2;

/** Whether the hands are played before they are counted. @param {Table} table */
export const hasPlay = ({ rules }) => rules.parts.includes("play");

/** Whether you still hold all that you were dealt. @param {Table} table */
export const isDiscarding = ({ deal, rules }) => deal.hand.length === rules.dealt;

/** Clockwise round the table. @param {Table} table @param {Seat} first */
export const playersFrom = ({ players }, first) => [
  ...players.slice(first),
  ...players.slice(0, first),
];

/** The players of each side, clockwise. @param {Table} table @param {Seat} first */
export function sidesFrom(table, first) {
  const players = playersFrom(table, first);
  const sides = new Set(players.map(({ side }) => side));
  return [...sides].map((one) => players.filter(({ side }) => side === one));
}

/** Everyone but you, from your left. @param {Table} table */
export const othersAt = (table) => playersFrom(table, table.seat).slice(1);

/** How many cards the others hold between them. @param {Table} table */
export const heldByOthers = ({ deal }) => Object.values(deal.held).flat().length;

/** How many cards a hand keeps. @param {Table} table */
export const cardsKept = ({ rules }) => rules.dealt - rules.sent;

/**
 * A table before the server has given it any rules.
 * @param {{name: string, level?: string}[]} occupants you first
 * @param {number} track
 * @returns {Seating}
 */
export function bareSeating(occupants, track) {
  const unknown = { dealt: 0, sent: 0, max_count: 0, target: null, to_beat: null, deals: null };
  return {
    seat: 0,
    seats: occupants.map((occupant, side) => ({
      level: null,
      partner: null,
      ...occupant,
      side,
      score: 0,
      dealer: false,
      taken: true,
      mine: side === 0,
      present: true,
      waiting: false,
      host: false,
      person_until: null,
      can_partner: false,
      can_hand_over: false,
    })),
    rules: {
      ...unknown,
      track,
      skunk_lines: [],
      parts: [],
      head_start: [],
      sides: [],
      to_crib: 0,
      one_count: false,
      match_points: false,
    },
  };
}

/** The page's own terms for a game. What the server sends is in wire.d.ts. */

import type { Counted, GameEvent, Piece, View } from "../wire.js";

/** The name of a kind of game, as kinds.js lists them. */
export type Kind = string;

/** Kinds that share a page and a stage, by the name of the first of them. */
export type Family = "two-player" | "solitaire";

/** Seats are numbered clockwise from 0. */
export type Seat = number;

/** The moves by which a player stops playing. */
export type WayOut = "resign" | "leave";

/** All that a table needs before any card is on it. */
export type Seating = Pick<View, "seat" | "seats" | "rules">;

/** The table goes by seat numbers, and never by the labels "you" and "computer". */
type Unlabelled<Event> = Event extends unknown ? Omit<Event, "by" | "crib" | "dealer"> : never;

type CallMade = { type: "call"; text: string; words: Piece[]; count: Counted; said: number };

/**
 * One entry of a game's timeline: an event, or one call on the way to a count. A move is `unasked`
 * if quick play made it for the player.
 */
export type Entry = (Unlabelled<GameEvent> | CallMade) & { unasked?: boolean };

export type EntryOf<Type> = Extract<Entry, { type: Type }>;

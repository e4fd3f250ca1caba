/** The cards that each field names, and what a tap does to it. No tap loses anything typed. */

import { PACK, RANKS } from "../../lib/cards.js";

/** @import { Given } from "../../wire.js" */
/** @import { Answered, Position } from "./position.js" */

/** @typedef {keyof Given} Field */
/** @typedef {Answered & {position: Position}} Reading */

export const GO = "go";

/** @param {string} card */
export const isRank = (card) => RANKS.includes(card);

/**
 * Tapped cards are known at once, and typed ones when the server has read them.
 * @param {Reading} reading
 * @param {Field} field
 * @returns {string[] | null}
 */
export function cardsIn({ position, answered, answer }, field) {
  const words = position[field].split(" ").filter(Boolean);
  if (words.every((word) => isRank(word) || PACK.includes(word) || word === GO)) return words;
  const read = answered?.[field] === position[field] ? answer?.given[field] : null;
  return read?.length ? read : null;
}

/** The last reading stays on show between one key and the next. @param {Reading} reading @param {Field} field */
export const cardsShown = (reading, field) =>
  cardsIn(reading, field) ?? (reading.stale ? reading.answer?.given[field] : null) ?? [];

/** Cards that go together have every suit, or none. @param {string[]} cards */
export const written = (cards) =>
  (cards.some(isRank) ? cards.map((card) => card[0]) : cards).join(" ");

/** @param {Reading} reading @param {Field} field @param {string} card */
export function withCard(reading, field, card) {
  const cards = cardsIn(reading, field);
  if (!cards) return `${reading.position[field].trimEnd()} ${card}`;
  return field === "played" ? [...cards, card].join(" ") : written([...cards, card]);
}

/** The change that undoes the last thing done in a deal. @param {Reading} reading @returns {Partial<Position> | null} */
export function stepBack(reading) {
  const { position } = reading;
  /** @param {Field} field */
  const words = (field) => cardsIn(reading, field) ?? position[field].trim().split(/\s+/);
  /** @param {Field} field */
  const shortened = (field) => ({ [field]: words(field).slice(0, -1).join(" ") });

  if (!position.kept) return position.cards ? shortened("cards") : null;
  if (position.after) return { after: "" };
  if (position.total || position.hands) return { total: "", hands: "" };
  if (position.theirs) return shortened("theirs");
  if (position.played) return shortened("played");
  if (position.starter) return { starter: "" };
  return { cards: written([...words("kept"), ...words("discarded")]), kept: "", discarded: "" };
}

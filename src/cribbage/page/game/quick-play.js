/**
 * Quick play makes every cut, and lays a card where all that fit are of one rank. A quick table does
 * so for everyone, and the setting does so for one player at any table.
 */

import { pips, without } from "../lib/cards.js";

/** @import { Entry, Seating } from "./types.js" */

/** Suits never peg. @param {string[]} cards those that fit */
export const isNoChoice = (cards) => new Set(cards.map(([rank]) => rank)).size <= 1;

/**
 * Marks the player's moves that quick play makes, which are no sign that they have seen the table.
 * @param {Entry[]} entries
 * @param {Seating} seating
 * @returns {Entry[]}
 */
export function markUnasked(entries, { seat, rules }) {
  /** @type {string[]} */
  let hand = [];
  return entries.map((entry) => {
    if (!("seat" in entry) || entry.seat !== seat) return entry;
    if (entry.type === "cut-for-deal") return { ...entry, unasked: true };
    if (entry.type === "dealt" && entry.part !== "crib") hand = entry.cards;
    if (entry.type === "discarded") hand = without(hand, entry.cards);
    if (entry.type !== "played") return entry;
    const room = rules.max_count - entry.count + pips(entry.card);
    const fitting = hand.filter((card) => pips(card) <= room);
    hand = without(hand, [entry.card]);
    return isNoChoice(fitting) ? { ...entry, unasked: true } : entry;
  });
}

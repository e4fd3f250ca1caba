/** Which of a game's cards came before the player's eyes. */

import { isShared } from "./occupants.js";

/** @import { View } from "../wire.js" */

/**
 * In order, every card that the player saw and did not choose. An undo can only shorten it.
 * @param {View} view with all of its events
 */
export function cardsShown({ rules, seat: reader, seats, events }) {
  // On one device the view changes seats, so only what every seat sees is the same throughout.
  const seat = isShared({ seats }) ? null : reader;
  const cards = events.flatMap((event) => {
    if (event.type === "cut-for-deal" || event.type === "starter-turned") return event.card;
    if (event.type === "dealt" && event.seat === seat && event.part !== "crib") return event.cards;
    if (event.type === "played" && event.seat !== seat) return event.card;
    return event.type === "shown" && rules.sides.length > 1 ? event.cards : [];
  });
  return cards.join("");
}

/** The cards that this browser was shown, so that the proof is of the game that was really played. */

import { backUp } from "./cookie-backup.js";
import { isShared } from "./occupants.js";
import { recall, remember } from "./storage.js";

/** @import { View } from "../wire.js" */

const GAMES_KEPT = 200;

/** @returns {{id: string, cards: string}[]} */
const gamesSeen = () => recall("witnessed", []);

/** @param {string} id */
export const cardsSeen = (id) => gamesSeen().find((game) => game.id === id)?.cards ?? "";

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

/** Adds to what was seen, and never rewrites it. @param {View} view with all of its events */
export function rememberCardsSeen(view) {
  const [before, cards] = [cardsSeen(view.id), cardsShown(view)];
  if (!cards.startsWith(before) || (cards === before && !view.over)) return;
  const others = gamesSeen().filter((game) => game.id !== view.id);
  remember("witnessed", [{ id: view.id, cards }, ...others].slice(0, GAMES_KEPT));
  if (view.over) backUp("witnessed");
}

/** The cards that this browser was shown, so that the proof is of the game that was really played. */

import { cardsShown } from "./cards-shown.js";
import { backUp } from "./cookie-backup.js";
import { recall, remember } from "./storage.js";

/** @import { View } from "../wire.js" */

const GAMES_KEPT = 200;

/** @returns {{id: string, cards: string}[]} */
const gamesSeen = () => recall("witnessed", []);

/** @param {string} id */
export const cardsSeen = (id) => gamesSeen().find((game) => game.id === id)?.cards ?? "";

/** Adds to what was seen, and never rewrites it. @param {View} view with all of its events */
export function rememberCardsSeen(view) {
  const [before, cards] = [cardsSeen(view.id), cardsShown(view)];
  if (!cards.startsWith(before) || (cards === before && !view.over)) return;
  const others = gamesSeen().filter((game) => game.id !== view.id);
  remember("witnessed", [{ id: view.id, cards }, ...others].slice(0, GAMES_KEPT));
  if (view.over) backUp("witnessed");
}

/** The games in which another person waits for the player, as last heard. The tab's title shows them. */

import { useEffect, useState } from "../vendor/hooks.js";
import { guestAt, isOpen } from "./occupants.js";

/** @import { Going, View } from "../wire.js" */
/** @typedef {Pick<Going | View, "id" | "seat" | "seats" | "over" | "rematch">} Heard */

const changes = new EventTarget();
/** @type {Set<string>} */
let waiting = new Set();
/** Which the table has shown, and when: that may be fresher than a list. @type {{game: Heard, at: number} | null} */
let onTable = null;

/** It is the player's move, or the other has asked for the next game. @param {Heard} game */
export function awaitsPlayer(game) {
  const { seat, seats, over, rematch } = game;
  if (!guestAt(game) || isOpen(game)) return false;
  if (!over) return seats[seat].waiting;
  return Boolean(rematch?.ready.length && rematch.awaited.includes(seat));
}

/** @param {Heard[]} games all that the player has @param {number} askedAt by `performance.now()` */
export function hearOfAll(games, askedAt) {
  waiting = new Set(games.filter(awaitsPlayer).map(({ id }) => id));
  if (onTable && onTable.at > askedAt) hearOf(onTable.game);
  else announce();
}

/** @param {Heard | null} game the one on the table, if there is one */
export function hearOf(game) {
  onTable = game && { game, at: performance.now() };
  if (game && awaitsPlayer(game)) waiting.add(game.id);
  else if (game) waiting.delete(game.id);
  announce();
}

function announce() {
  const plain = document.title.replace(/^Your turn.*? · /, "");
  const games = waiting.size > 1 ? ` in ${waiting.size} games` : "";
  document.title = waiting.size ? `Your turn${games} · ${plain}` : plain;
  changes.dispatchEvent(new Event("change"));
}

/** @param {(count: number) => void} listener is told how many games wait, whenever there is news */
export const onTurns = (listener) =>
  changes.addEventListener("change", () => listener(waiting.size));

const elsewhere = () => [...waiting].filter((id) => id !== onTable?.game.id).length;

/** How many games wait for the player, other than the one on the table. */
export function useTurnsElsewhere() {
  const [count, setCount] = useState(elsewhere);
  useEffect(() => {
    const update = () => setCount(elsewhere());
    update();
    changes.addEventListener("change", update);
    return () => changes.removeEventListener("change", update);
  }, []);
  return count;
}

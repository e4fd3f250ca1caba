/** The one list of games. Those that cannot be reached stay on it as they were last seen, and say why. */

import { recall, remember } from "../lib/storage.js";

/** @import { Going } from "../wire.js" */
/** @typedef {Going & {unreachable?: string}} ListedGame */
/** @typedef {"server" | "device"} Keeper */

export const NO_SERVER = "The server cannot be reached just now. This game is safe there.";

/** @param {string} path @param {RequestInit} init */
export const isGameList = (path, { method = "GET" }) =>
  method === "GET" && path.split("?")[0] === "/api/games";

/** @param {Keeper} keeper @param {Response} answer to a request for the list @returns {Promise<Going[]>} */
export async function gamesIn(keeper, answer) {
  const { games, error } = await answer.json();
  if (!answer.ok) throw new Error(error);
  remember(`listed:${keeper}`, games);
  return games;
}

/** @param {Keeper} keeper @param {string} why @returns {ListedGame[]} */
export function lastSeen(keeper, why) {
  const unreachable = why.replace(/\.?$/, ".");
  const games = recall(`listed:${keeper}`, /** @type {Going[]} */ ([]));
  return games.map((game) => ({ ...game, unreachable }));
}

/** The order of the server's own list. @param {Going} a @param {Going} b */
export const byUrgency = (a, b) =>
  Number(b.your_turn) - Number(a.your_turn) || Number(a.over) - Number(b.over) || b.moved - a.moved;

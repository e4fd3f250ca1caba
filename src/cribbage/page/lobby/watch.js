/** An occasional look at the list of games, for a player who has played a person. */

import { get } from "../api.js";
import { guestAt } from "../lib/occupants.js";
import { settings } from "../lib/settings.js";
import { hearOfAll } from "../lib/turns.js";

/** @import { Going } from "../wire.js" */

const REST_MS = 30_000;

/** Without a guest or another device, nobody else can change the list. */
let worthAsking = true;

/** @returns {Promise<Going[]>} */
export async function fetchGames() {
  const askedAt = performance.now();
  /** @type {{games?: Going[]}} */
  const { games } = await get("/api/games");
  if (!games) throw new Error("something else answered for the server");
  worthAsking = settings().linked || games.some(guestAt);
  hearOfAll(games, askedAt);
  return games;
}

export function watchGames() {
  const look = () => fetchGames().catch(() => null);
  look();
  setInterval(() => worthAsking && look(), REST_MS);
  document.addEventListener("visibilitychange", () => document.hidden || look());
}

/** Taking the game off this device. Nothing goes that the player has not been told of. */

import { dropFiles } from "./install.js";
import { clubCode, gamesOnlyHere, uploadFinishedGames } from "./uploads.js";
import { askDevice, store } from "./worker-client.js";

/**
 * @typedef {object} Loss
 * @property {number} revision of the store, when this was so
 * @property {import("../wire.js").Going[]} going games in progress, and matches between games
 * @property {string[]} finished the ids of finished games that the server's history lacks
 * @property {boolean} results whether a pegboard's results have yet to move to the server
 * @property {number} clubs how many have entries that the server may lack
 * @property {number} unopened how many games there are, if Python is not there to say what they are
 */

/** It fails if there are finished games, and the server cannot say whether it has them. @returns {Promise<Loss>} */
export async function whatWouldGo() {
  await uploadFinishedGames();
  const clubs = (await store.hasAny("club"))
    ? await (await clubCode()).clubsOnlyHere().catch(() => 1)
    : 0;
  const { revision, going } = await store.state();
  const others = { revision, clubs, results: await store.hasAny("pegboard") };
  const listed = await askDevice("/api/games");
  if (!listed.ok) return { ...others, going: [], finished: [], unopened: await store.count() };
  /** @type {import("../wire.js").GamesGoing} */
  const { games } = await listed.json();
  const named = games.filter(({ id }) => going.includes(id));
  const finished = await gamesOnlyHere();
  return { ...others, going: named, finished, unopened: going.length - named.length };
}

/** @param {Loss} agreed @returns {Promise<boolean>} false if the games have changed since */
export async function removeAll({ revision }) {
  if (!(await store.erase(revision))) return false;
  await dropFiles();
  return true;
}

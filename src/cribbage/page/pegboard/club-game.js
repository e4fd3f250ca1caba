/** A game of a club night on the pegboard, which then shows the way back to send its result. */

import { recallFor, rememberFor } from "../lib/storage.js";
import { begun, fold } from "./log.js";
import { savedLog, saveLog } from "./saved.js";

const WAYS_BACK = "club-games";

/** Unless it is on the board already. @param {string} id @param {string[]} names @param {string} wayBack an address */
export function beginClubGame(id, names, wayBack) {
  const log = savedLog();
  rememberFor(WAYS_BACK, id, wayBack);
  if (fold(log).at(-1)?.id === id) return;
  saveLog(log, begun(log, { names, target: 121, match: null, dealer: 0 }, id));
}

/** Once it is over. @param {string} id */
export function clubGameScores(id) {
  const game = fold(savedLog()).findLast((one) => one.id === id);
  return game && game.winner !== null ? game.scores : null;
}

/** Empty for a game that is no club's. @param {string} id */
export const wayBackToClub = (id) => recallFor(WAYS_BACK, id, "");

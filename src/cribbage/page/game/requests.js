/** What the page asks the server about a game. */

import { get, request } from "../api.js";
import { ApiError, notOurServer } from "../lib/http.js";
import { recallEach, recallFor, rememberFor } from "../lib/storage.js";
import { Job } from "./job.js";

/** @import { Kind } from "./types.js" */
/** @import { View } from "../wire.js" */

/** @typedef {{id: string, turn: number, move: string, seat?: number}} Move */

const UNSENT = "unsent";
const MOVE_TIMEOUT_MS = 20_000;
export const GONE = 404;
export const STALE = 409;
export const DAMAGED = 410;

/** @param {View | undefined} answer */
export function checkedView(answer) {
  if (!answer?.events) throw notOurServer();
  return answer;
}

/**
 * Only the server's own word says that there is no game, or a game in progress would be passed over.
 * @param {Kind} kind
 * @returns {Promise<View | null>}
 */
export async function currentGame(kind) {
  const { game } = await get(`/api/games/current?game=${kind}&since=0`);
  return game === null ? null : checkedView(game);
}

/**
 * @param {string} id
 * @param {(why: string) => void} [onGone] is given the server's reason
 * @returns {Promise<View | null>} null if it is gone, or is someone else's
 */
export async function gameById(id, onGone) {
  try {
    return checkedView(await get(`/api/games/${id}?since=0`));
  } catch (error) {
    if (!(error instanceof ApiError && error.status === GONE)) throw error;
    onGone?.(error.message);
    return null;
  }
}

/** The move that a closed tab left unsent in this game. @param {string} id */
export const unsentMove = (id) => recallFor(UNSENT, id, /** @type {Move | null} */ (null));

/** Another tab may have made a later move by now, which must stay. @param {Move} move */
export function forgetMove({ id, turn }) {
  if (unsentMove(id)?.turn === turn) rememberFor(UNSENT, id, null);
}

/**
 * @param {Job} job
 * @param {Move} unsent
 * @returns {Promise<View | null>} null if the game had already moved on
 */
async function deliver(job, unsent, since = 0) {
  const { id, turn, move, seat } = unsent;
  const path = `/api/games/${id}/moves?since=${since}${seat === undefined ? "" : `&seat=${seat}`}`;
  const send = () => request("POST", path, { turn, move }, MOVE_TIMEOUT_MS).then(checkedView);
  const view = await job.retry(send).catch((error) => {
    if (error instanceof ApiError && [STALE, GONE].includes(error.status)) return null;
    throw error;
  });
  forgetMove(unsent);
  return view;
}

/**
 * The move is kept until its game has it, or the player sees it refused.
 * @param {Job} job
 * @param {Move} unsent
 */
export async function sendMove(job, unsent, since = 0) {
  rememberFor(UNSENT, unsent.id, unsent);
  try {
    return await deliver(job, unsent, since);
  } catch (error) {
    if (error instanceof ApiError) forgetMove(unsent);
    throw error;
  }
}

/** The games whose unsent moves are already being tried. @type {Set<string>} */
const trying = new Set();

/**
 * Each goes by itself, and nothing waits for it. One that is refused is left for its own table to say so.
 * @param {string} [onTable] the id of a game that sends its own
 */
export function sendUnsentMoves(onTable) {
  const moves = recallEach(UNSENT).map(({ value }) => /** @type {Move} */ (value));
  const others = moves.filter(({ id }) => id !== onTable && !trying.has(id));
  const tries = others.map((move) => {
    trying.add(move.id);
    return deliver(new Job(() => {}), move).finally(() => trying.delete(move.id));
  });
  return Promise.allSettled(tries);
}

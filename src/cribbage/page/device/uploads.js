/** Games that were finished on this device join the history on the server, which adds none twice. */

import { ApiError, askServer, requestWith } from "../lib/http.js";
import { askDevice, store } from "./worker-client.js";

/** @import { HistoryPage, PegboardEntries } from "../wire.js" */

const TIMEOUT_MS = 20_000;
const AGAIN_MS = 60_000;
const UNREADABLE = 422;

let last = Promise.resolve(true);

/** For each finished game here, its id on the server, if it was given one. @returns {Promise<Record<string, string | null>>} */
export async function copiesOnServer() {
  const answer = await askDevice("/device/copies");
  if (!answer.ok) throw new Error((await answer.json()).error);
  return answer.json();
}

/** The server is asked, since a game that was sent under a cookie that is now lost is not the player's. */
export async function gamesOnlyHere() {
  let lacking = Object.entries(await copiesOnServer());
  for (let offset = /** @type {number | null} */ (0); offset !== null && lacking.length; ) {
    const path = `/api/history?offset=${offset}`;
    /** @type {HistoryPage} */
    const { games, next } = await requestWith(askServer, "GET", path, undefined, TIMEOUT_MS);
    lacking = lacking.filter(([, copy]) => !games.some(({ id }) => id === copy));
    offset = next;
  }
  return lacking.map(([id]) => id);
}

/** @param {string} id */
async function send(id) {
  const record = await askDevice(`/device/records/${id}`);
  if (!record.ok) return false;
  const [path, file] = ["/api/history/import?unfinished=1", await record.blob()];
  try {
    const { latest } = await requestWith(askServer, "POST", path, file, TIMEOUT_MS);
    const body = JSON.stringify(latest);
    return (await askDevice(`/device/copies/${id}`, { method: "PUT", body })).ok;
  } catch (error) {
    // One game that is refused must not hold up the rest.
    if (error instanceof ApiError && error.status === UNREADABLE) return false;
    throw error;
  }
}

/** A pegboard's results are here only if a file was loaded with no signal. They move to the server. */
async function moveResults() {
  const path = "/api/pegboard/results";
  /** @type {PegboardEntries[]} */
  const [here, there] = await Promise.all(
    [askDevice, askServer].map((ask) => requestWith(ask, "GET", path, undefined, TIMEOUT_MS)),
  );
  const known = new Set(there.entries.map(({ id }) => id));
  for (const entry of here.entries) {
    if (!known.has(entry.id)) await requestWith(askServer, "POST", path, entry, TIMEOUT_MS);
    await requestWith(askDevice, "DELETE", `${path}/${entry.id}`);
  }
}

/** @param {string[]} again */
async function sendAll(again) {
  let all = true;
  for (const [id, copy] of Object.entries(await copiesOnServer())) {
    if ((!copy || again.includes(id)) && !(await send(id))) all = false;
  }
  if (await store.hasAny("pegboard")) await moveResults();
  return all;
}

/**
 * @param {string[]} again games to send although they were sent before
 * @returns {Promise<boolean>} whether the server took every one
 */
export function uploadFinishedGames(again = []) {
  last = last.then(() => sendAll(again)).catch(() => false);
  return last;
}

/** Only a device that has a club loads the code for one. */
export const clubCode = () => import("./club-copies.js");

/** A night that was run with no signal reaches the server from whichever page is opened next. */
async function sendClubs() {
  if (await store.hasAny("club")) await (await clubCode()).exchangeAll();
}

export function keepUploading() {
  const upload = () => Promise.allSettled([uploadFinishedGames(), sendClubs()]);
  upload();
  addEventListener("online", upload);
  // A server can come back with no change of signal.
  setInterval(async () => (await last) || uploadFinishedGames(), AGAIN_MS);
}

/** Requests to our own server, or to the same code on this device. */

import { gamesIn, isGameList, lastSeen, NO_SERVER } from "./device/game-list.js";
import { jsonResponse } from "./device/responses.js";
import { playsHere } from "./device/status.js";
import { askServer, requestWith } from "./lib/http.js";

/** @type {import("./lib/http.js").Send} */
async function send(path, init) {
  if (playsHere()) return (await import("./device/router.js")).route(path, init);
  if (!isGameList(path, init)) return askServer(path, init);
  const asked = askServer(path, init);
  const games = await asked
    .then((answer) => gamesIn("server", answer.clone()))
    .catch(() => lastSeen("server", NO_SERVER));
  // With no game to carry the reason, an empty list would pass for the server's word.
  return games.length ? jsonResponse({ games }) : asked;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {number | AbortSignal} [timeout]
 */
export const request = (method, path, body, timeout) =>
  requestWith(send, method, path, body, timeout);

/** @param {string} path */
export const get = (path) => request("GET", path);

/** @param {string} path @param {unknown} body */
export const post = (path, body) => request("POST", path, body);

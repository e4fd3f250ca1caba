/** Requests to our own server, or to the same code on this device. */

import { playsHere } from "./device/status.js";
import { requestWith } from "./lib/http.js";

/** @type {import("./lib/http.js").Send} */
async function send(path, init) {
  return playsHere() ? (await import("./device/router.js")).route(path, init) : fetch(path, init);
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

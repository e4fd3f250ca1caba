/** The page's end of the worker, which takes a request as `fetch` does. */

import { ROOT, VERSION } from "../lib/addresses.js";
import { findRoute } from "./find-route.js";
import { GameStore, SAVED_LISTS } from "./game-store.js";
import { readyToStart } from "./install.js";
import { launch, reconnect, trouble } from "./launch.js";
import { refusal, textResponse } from "./responses.js";

/** @import { Answer } from "./worker.js" */

export const store = new GameStore(ROOT, reconnect);

let waiting = 0;

/** Whether a request is waiting for Python to start. */
export const isWarming = () => waiting > 0;

/** @returns {Promise<Worker | null>} null if Python does not start */
export async function start() {
  waiting += 1;
  await readyToStart();
  const worker = await launch();
  waiting -= 1;
  return worker;
}

/** A table or a list as it was saved, which needs no Python. @param {string} path */
async function savedAnswer(path) {
  if (path in SAVED_LISTS) return store.view(path, VERSION);
  const route = findRoute("GET", path);
  if (route?.query.get("since") !== "0" || route.query.has("seat")) return null;
  if (route.path === "/api/games/{id}") return store.view(route.id, VERSION);
  if (route.home !== "current-game") return null;
  const id = (await store.state()).current[route.query.get("game") ?? ""];
  const view = id ? await store.view(id, VERSION) : "null";
  return view && `{"game":${view}}`;
}

/**
 * It is never given up on, since there is no network to lose it.
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function askDevice(path, { method = "GET", body } = {}) {
  const saved = method === "GET" && (await savedAnswer(path));
  if (saved) return textResponse(saved);
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const worker = await start();
  if (!worker) return refusal(trouble(), 503);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ method, path, body: bytes }, [port2]);
  /** @type {Answer} */
  const answer = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  port1.close();
  return textResponse(answer.body, answer.status, answer.type);
}

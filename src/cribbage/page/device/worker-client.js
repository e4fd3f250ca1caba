/** The page's end of the worker, which takes a request as `fetch` does. */

import { ROOT, VERSION } from "../lib/addresses.js";
import { ownListing } from "./files.js";
import { findRoute } from "./find-route.js";
import { GameStore, SAVED_LISTS } from "./game-store.js";
import { readyToStart } from "./install.js";
import { refusal, textResponse } from "./responses.js";

/** @import { Answer } from "./worker.js" */

export const store = new GameStore(ROOT);

const NO_START = "The game could not be started on this device";

/** @type {Promise<Worker> | null} */
let started = null;
let waiting = 0;
let failed = false;

/** Why Python did not start when it was last tried, if it did not. */
export function trouble() {
  if (!failed) return "";
  return navigator.onLine ? NO_START : `${NO_START}, and there is no signal to fetch it again`;
}

/** Whether a request is waiting for Python to start. */
export const isWarming = () => waiting > 0;

async function launch() {
  await readyToStart();
  const start = { root: location.origin + ROOT, version: VERSION, listing: await ownListing() };
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.postMessage(start);
  const { failure } = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ failure: "its code could not be fetched" });
  });
  failed = Boolean(failure);
  if (!failure) return worker;
  worker.terminate();
  throw new Error(failure);
}

/** After a failure, the next request tries again. */
export function start() {
  started ??= launch().catch((error) => {
    [started, failed] = [null, true];
    throw error;
  });
  return started;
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
  waiting += 1;
  const worker = await start().catch((error) => console.warn(error));
  waiting -= 1;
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

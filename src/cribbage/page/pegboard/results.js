/** Results on their way to the player's history, and a copy of those there, for when there is no signal. */

import { request } from "../api.js";
import { keeping } from "../device/status.js";
import { serverless } from "../lib/addresses.js";
import { ApiError } from "../lib/http.js";
import { recall, remember } from "../lib/storage.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** @import { Result } from "./tally.js" */

const PATH = "/api/pegboard/results";
const [COPY, UNSENT] = ["pegboard-results", "pegboard-unsent"];
const TIMEOUT_MS = 15_000;
const AGAIN_MS = 60_000;

const changes = new EventTarget();
const changed = () => void changes.dispatchEvent(new Event("change"));
/** Why the history would not take a result. */
let refusal = "";

/** By id. A null is to be deleted. @returns {Record<string, Result | null>} */
const unsent = () => recall(UNSENT, {});
export const hasUnsent = () => Object.keys(unsent()).length > 0;

/** @param {Record<string, Result | null>} changes */
function copyWith(changes) {
  const others = recall(COPY, /** @type {Result[]} */ ([])).filter(({ id }) => !(id in changes));
  const all = [...others, ...Object.values(changes).filter((one) => one !== null)];
  const ended = (/** @type {Result} */ one) => (one.type === "game" ? one.ended : "");
  return all.sort((one, other) => ended(one).localeCompare(ended(other)));
}

/** In place of any with its id. @param {string} id @param {Result | null} result null deletes it */
export function keepResult(id, result) {
  remember(UNSENT, { ...unsent(), [id]: result });
  changed();
  sendSoon();
}

/** @param {string} id @param {Result | null} result */
async function send(id, result) {
  if (result) await request("POST", PATH, result, TIMEOUT_MS);
  else await request("DELETE", `${PATH}/${id}`, undefined, TIMEOUT_MS);
  remember(COPY, copyWith({ [id]: result }));
  const { [id]: latest, ...others } = unsent();
  // It may have been corrected meanwhile.
  if (JSON.stringify(latest) === JSON.stringify(result)) remember(UNSENT, others);
}

async function sendAndFetch() {
  refusal = "";
  for (const id of Object.keys(unsent())) {
    const result = unsent()[id];
    if (result === undefined) continue;
    await send(id, result).catch((error) => {
      if (!(error instanceof ApiError) || error.temporary) throw error;
      // It stays here, and holds up no other.
      refusal = error.message;
    });
  }
  remember(COPY, (await request("GET", PATH, undefined, TIMEOUT_MS)).entries);
}

let last = Promise.resolve();

/** One exchange at a time, so that a correction never overtakes what it corrects. */
export function exchangeResults() {
  last = last
    .then(sendAndFetch)
    .catch(() => {})
    .then(changed);
  return last;
}

/** A site with no server keeps its history in Python, whose download only the player begins. */
export function sendSoon() {
  if (serverless ? keeping() === "kept" : navigator.onLine) exchangeResults();
}

export function keepSending() {
  sendSoon();
  addEventListener("online", sendSoon);
  setInterval(() => hasUnsent() && sendSoon(), AGAIN_MS);
}

/** Deletes a history by `work`, with all that this browser has of it. @param {() => Promise<unknown>} work */
export async function forgetResults(work) {
  await exchangeResults();
  await work();
  remember(UNSENT, {});
  remember(COPY, []);
  changed();
}

const snapshot = () => ({ results: copyWith(unsent()), waiting: hasUnsent(), refusal });

/** Every result, sent or not, oldest first, in a component that is drawn again when they change. */
export function useResults() {
  const [state, setState] = useState(snapshot);
  useEffect(() => {
    const look = () => setState(snapshot());
    const onStorage = (/** @type {StorageEvent} */ { key }) => key?.includes("pegboard-") && look();
    look();
    changes.addEventListener("change", look);
    addEventListener("storage", onStorage);
    return () => {
      changes.removeEventListener("change", look);
      removeEventListener("storage", onStorage);
    };
  }, []);
  return state;
}

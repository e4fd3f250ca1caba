/** The one worker in which this page's Python runs. */

import { ROOT, VERSION } from "../lib/addresses.js";
import { ownListing } from "./files.js";

/** @import { Listing } from "./files.js" */

const NO_START = "The game could not be started on this device";

/** @type {Promise<Worker | null> | null} */
let started = null;
let failed = false;

/** Why Python did not start when it was last tried, if it did not. */
export function trouble() {
  if (!failed) return "";
  return navigator.onLine ? NO_START : `${NO_START}, and there is no signal to fetch it again`;
}

/** Nothing is lost by it: the games are stored, and so is a move that waits. */
export const reconnect = () => location.reload();

/** @param {Listing} [listing] */
async function newWorker(listing) {
  const start = {
    root: location.origin + ROOT,
    version: VERSION,
    listing: listing ?? (await ownListing()),
  };
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.postMessage(start);
  const { failure } = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ failure: "its code could not be fetched" });
  });
  worker.onmessage = ({ data }) => data.cutOff && reconnect();
  if (!failure) return worker;
  worker.terminate();
  throw new Error(failure);
}

/**
 * @param {Listing} [listing] of files that are here, but not yet in use
 * @returns {Promise<Worker | null>} null if Python did not start, and then the next call tries again
 */
export function launch(listing) {
  started ??= newWorker(listing).then(
    (worker) => {
      failed = false;
      return worker;
    },
    (error) => {
      console.warn(error);
      [started, failed] = [null, true];
      return null;
    },
  );
  return started;
}

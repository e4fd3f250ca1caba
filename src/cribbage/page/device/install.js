/** Getting the files onto this device, and later versions after them. */

import { ROOT, serverless, VERSION } from "../lib/addresses.js";
import { remember } from "../lib/storage.js";
import * as files from "./files.js";
import { GameStore } from "./game-store.js";
import { launch } from "./launch.js";
import { keeping } from "./status.js";

const AGAIN_MS = 15_000;
const LOST = "The connection was lost. What has come is kept.";
const NO_ROOM = "This device has no room for the game. Free some space, and try again.";
const CANNOT_RUN = serverless
  ? "This browser cannot run the game. A newer one should."
  : "This browser cannot run the game by itself, so nothing was kept. The server deals your games, as before.";

class CannotRun extends Error {}

/** How the download stands, in bytes. `trouble` is why it stopped. */
export const progress = { running: false, here: 0, total: 0, trouble: "" };
export const changes = new EventTarget();

let stop = new AbortController();
/** @type {Promise<void>} */
let running = Promise.resolve();

/** @param {Partial<typeof progress>} change */
function report(change) {
  Object.assign(progress, change);
  changes.dispatchEvent(new Event("change"));
}

/** @param {unknown} error */
function troubleOf(error) {
  if (stop.signal.aborted) return "";
  if (error instanceof CannotRun) return CANNOT_RUN;
  const { name, message } = /** @type {Error} */ (error);
  if (name === "QuotaExceededError") return NO_ROOM;
  if (name === "SecurityError") return "This browser does not let the site keep files.";
  return name === "Error" ? `The download stopped: ${message}.` : LOST;
}

/** Resolves once the service worker answers for this page, or will for the next. */
async function install() {
  await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
  await navigator.serviceWorker.ready;
}

/** No wait may outlast Cancel or Remove. @template T @param {Promise<T>} promise @returns {Promise<T>} */
function unlessStopped(promise) {
  const { signal } = stop;
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    if (signal.aborted) reject(signal.reason);
    promise.then(resolve, reject);
  });
}

async function fetchLatest() {
  const kept = await files.listingOf("kept");
  const latest = await unlessStopped(files.latestListing());
  if (!latest) return;
  if (!("WebAssembly" in window)) throw new CannotRun();
  await unlessStopped(install());
  const total = files.sizeOf(latest.files);
  await files.download(latest, (here) => report({ here, total }), stop.signal);
  stop.signal.throwIfAborted();
  // The game is not said to be kept until it has run.
  if (!kept && !(await unlessStopped(launch(latest)))) throw new CannotRun();
  const isUpgrade = kept && kept.version !== latest.version;
  await files.assign("next", isUpgrade ? latest : undefined);
  if (!isUpgrade) await files.assign("kept", latest);
  await files.sweep();
  remember("upgrade", isUpgrade ? latest.version : null);
  remember("device", "kept");
}

/** Half a version would take the room that games need, and be tried again on every visit. */
async function giveBackRoom() {
  if (keeping() === "wanted") remember("device", null);
  await files.sweep().catch(() => {});
  report({ here: 0 });
}

/** @param {AbortSignal} signal */
function tryAgainLater(signal) {
  const again = () => !signal.aborted && progress.trouble === LOST && keep();
  addEventListener("online", again, { once: true });
  if (keeping() !== "kept") setTimeout(again, AGAIN_MS);
}

/** Fetches whatever is missing of the latest version. */
export function keep() {
  if (progress.running) return running;
  stop = new AbortController();
  if (keeping() === "") remember("device", "wanted");
  report({ running: true, trouble: "" });
  running = fetchLatest()
    .then(() => "", troubleOf)
    .then(async (trouble) => {
      // A site has no other way to play, and would fetch it all again on each visit.
      if (trouble === NO_ROOM || (trouble === CANNOT_RUN && !serverless)) await giveBackRoom();
      if (trouble === LOST) tryAgainLater(stop.signal);
      report({ running: false, trouble });
    });
  return running;
}

/** Stops any download, and leaves no file behind. */
export async function dropFiles() {
  stop.abort();
  await running;
  await files.dropFiles();
  remember("device", null);
  remember("upgrade", null);
  report({ here: 0, trouble: "" });
}

/** Puts the version that is waiting to use, and reloads the page. */
export async function upgrade() {
  const [kept, next] = await Promise.all([files.listingOf("kept"), files.listingOf("next")]);
  if (next && next.version !== kept?.version) {
    await files.assign("previous", kept);
    await files.assign("kept", next);
  }
  await files.assign("next", undefined);
  remember("upgrade", null);
  if ((next ?? kept)?.version !== VERSION) location.reload();
}

let firstDownload = Promise.resolve();

/** Python starts from the files that are kept, so that nothing is fetched twice. */
export const readyToStart = () => firstDownload;

async function upgradeIfIdle() {
  if ((await files.listingOf("next")) && !(await new GameStore(ROOT).state()).going.length) {
    await upgrade();
  }
}

const showMeter = async () => (await import("./meter.js")).showProgress(progress, changes);

/** As the page opens. */
export function checkForUpgrade() {
  if (!files.canKeep()) return;
  firstDownload = files.listingOf("kept").then(async (kept) => {
    if (kept) return void upgradeIfIdle().then(keep, () => {});
    if (serverless) showMeter().catch(() => {});
    await keep();
  });
}

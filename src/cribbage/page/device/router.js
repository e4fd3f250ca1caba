/** Requests, once games are played on this device. Loading this starts all that that takes. */

import { serverless } from "../lib/addresses.js";
import { askServer } from "../lib/http.js";
import { dispatcher, gamesOnDevice } from "./dispatch.js";
import { findRoute } from "./find-route.js";
import { isGameList } from "./game-list.js";
import { NOT_STORED, StorageError } from "./game-store.js";
import { checkForUpgrade, readyToStart } from "./install.js";
import { launch, trouble } from "./launch.js";
import { jsonResponse, refusal } from "./responses.js";
import { clubCode, copiesOnServer, keepUploading, uploadFinishedGames } from "./uploads.js";
import { askDevice, isWarming, start, store } from "./worker-client.js";

/** @import { Send } from "../lib/http.js" */

const device = {
  ask: askDevice,
  store,
  start,
  trouble,
  uploadFinishedGames,
  copiesOnServer,
  clubCode,
};

let askedToLast = false;

function askToLast() {
  if (!askedToLast) navigator.storage?.persist?.();
  askedToLast = true;
}

/** @type {Send} */
async function withNoServer(path, init) {
  if (!path.startsWith("/api/")) return fetch(path, init);
  if (isGameList(path, init)) return jsonResponse({ games: await gamesOnDevice(device) });
  // Asked only once there is something to lose, since some browsers put it to the player.
  const home = init.method === "POST" && findRoute(init.method, path)?.home;
  if (home === "new-game" || home === "club") askToLast();
  return askDevice(path, init);
}

const send = serverless ? withNoServer : dispatcher(askServer, device);

/** @type {Send} */
export async function route(path, init) {
  if (path === "/api/health" && (serverless || isWarming())) {
    return jsonResponse({ engine: isWarming() ? "warming" : "ready" });
  }
  return send(path, init).catch((error) => {
    if (error instanceof StorageError) return refusal(error.message, NOT_STORED);
    throw error;
  });
}

checkForUpgrade();
// Whichever request first needs it will say why it failed.
readyToStart().then(() => launch());
if (!serverless) keepUploading();

/** Requests, once games are played on this device. Loading this starts all that that takes. */

import { serverless } from "../lib/addresses.js";
import { dispatcher } from "./dispatch.js";
import { findRoute } from "./find-route.js";
import { NOT_STORED, StorageError } from "./game-store.js";
import { checkForUpgrade } from "./install.js";
import { jsonResponse, refusal } from "./responses.js";
import { copiesOnServer, keepUploading, uploadFinishedGames } from "./uploads.js";
import { askDevice, isWarming, start, store } from "./worker-client.js";

/** @import { Send } from "../lib/http.js" */

/** @type {Send} */
function withNoServer(path, init) {
  if (!path.startsWith("/api/")) return fetch(path, init);
  // Asked only once there is a game to lose, since some browsers put it to the player.
  if (findRoute(init.method ?? "GET", path)?.home === "new-game") navigator.storage?.persist?.();
  return askDevice(path, init);
}

const device = { ask: askDevice, store, uploadFinishedGames, copiesOnServer };
const send = serverless ? withNoServer : dispatcher((path, init) => fetch(path, init), device);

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
start().catch(() => {});
if (!serverless) keepUploading();

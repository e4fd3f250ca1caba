/** Requests, once games are played on this device. Loading this starts all that that takes. */

import { serverless } from "../lib/addresses.js";
import { askWhoeverHasIt } from "./homes.js";
import { keepJoining } from "./joining.js";
import { answerOf, askDevice, isWarming, refusalOf, start } from "./line.js";
import { NOT_STORED, ShelfError } from "./shelf.js";
import { keepUp } from "./upkeep.js";

/** As `fetch`. @param {string} path @param {RequestInit} init */
export const route = (path, init) =>
  ask(path, init).catch((error) => {
    if (error instanceof ShelfError) return refusalOf(error.message, NOT_STORED);
    throw error;
  });

/** @param {string} path @param {RequestInit} init */
async function ask(path, init) {
  if (!path.startsWith("/api/")) return fetch(path, init);
  if (path === "/api/health" && (serverless || isWarming())) {
    return answerOf(JSON.stringify({ engine: isWarming() ? "warming" : "ready" }));
  }
  if (!serverless) return askWhoeverHasIt(path, init);
  // Asked only once there is a game to lose, since some browsers put it to the player.
  if (path.startsWith("/api/games?") && init.method === "POST") navigator.storage?.persist?.();
  return askDevice(path, init);
}

keepUp();
// Whichever request first needs it will say why it failed.
start().catch(() => {});
if (!serverless) keepJoining();

/**
 * Safari may drop all that a script has stored after seven days away, but keeps a cookie that the
 * server set. So what must last is copied into such cookies, and fills any gap on the way back.
 */

import { serverless } from "./addresses.js";
import { today } from "./calendar.js";
import { askServer, requestWith } from "./http.js";
import { recall, remember } from "./storage.js";

const NAMES = /** @type {const} */ (["settings", "pledges", "witnessed"]);
const RESTORED = "restored";
const TIMEOUT_MS = 3000;
/** More games than a cookie holds. */
const GAMES_SENT = 40;
/** A setting that no cookie has room for, and so is copied empty. */
const TOO_LONG = { trainer: "" };

/** @typedef {typeof NAMES[number]} Name */
/** @typedef {object | {id: string}[] | null} Kept */

/** What the browser has kept for itself always wins. @param {Kept} own @param {Kept} copy */
function merged(own, copy) {
  if (!Array.isArray(own) || !Array.isArray(copy)) return own ?? copy;
  return [...own, ...copy.filter((game) => !own.some(({ id }) => id === game.id))];
}

/** Copies are sent one at a time, so that the latest is the last to be set. */
let sent = Promise.resolve();

/** @param {Name} name */
export function backUp(name) {
  // Until it has been read, the old copy may hold more than we do.
  if (serverless || !hasMemory()) return;
  sent = sent.then(async () => {
    const own = recall(name, /** @type {Kept} */ (null));
    const copy = Array.isArray(own) ? own.slice(0, GAMES_SENT) : own && { ...own, ...TOO_LONG };
    if (copy)
      await requestWith(askServer, "PUT", `/api/memory/${name}`, copy, TIMEOUT_MS).catch(
        () => null,
      );
  });
}

/** False on a first visit, and after storage has been dropped. */
export const hasMemory = () => recall(RESTORED, "") !== "";

/** Once a day, reads the copies and then renews them. */
export async function restore() {
  if (serverless || recall(RESTORED, "") === today()) return;
  const copies = await requestWith(askServer, "GET", "/api/memory", undefined, TIMEOUT_MS).catch(
    () => null,
  );
  if (!copies) return;
  for (const name of NAMES) remember(name, merged(recall(name, null), copies[name] ?? null));
  remember(RESTORED, today());
  for (const name of NAMES) backUp(name);
}

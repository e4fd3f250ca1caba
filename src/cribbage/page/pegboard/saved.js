/** The log, as this browser keeps it. Every change starts from what is stored, so tabs share one board. */

import { recall, remember } from "../lib/storage.js";
import { changedResults } from "./log.js";
import { keepResult } from "./results.js";

/** @import { Entry } from "./log.js" */

const NAME = "pegboard";
const FORMAT = 1;

const stored = () => recall(NAME, { format: FORMAT, log: /** @type {Entry[]} */ ([]) });

/** A newer version of the page has written it, so this one must leave it alone. */
export const isNewer = () => stored().format > FORMAT;

export function savedLog() {
  const { log } = stored();
  return !isNewer() && Array.isArray(log) && log[0]?.type === "game" ? log : [];
}

/** @param {Entry[]} before @param {Entry[]} after @returns {boolean} whether it will outlast the tab */
export function saveLog(before, after) {
  if (isNewer()) return false;
  // The one place that hears of a game being finished, corrected, or no longer finished.
  for (const { id, result } of changedResults(before, after)) keepResult(id, result);
  return remember(NAME, { format: FORMAT, log: after });
}

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("-");

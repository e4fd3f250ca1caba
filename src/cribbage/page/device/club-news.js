/** What this browser knows of its clubs without asking Python. It loads nothing else of the device's. */

import { remember } from "../lib/storage.js";

/** @import { ClubCopy } from "../wire.js" */

/** Where entries wait to be sent, and where each kind of screen keeps what it last showed. */
export const CLUB_OUTBOX = "club-outbox";
export const LAST_SEEN = {
  list: "club-list",
  club: "club-club",
  night: "club-night",
  season: "club-season",
  link: "club-link",
};

export function forgetClubs() {
  for (const name of [CLUB_OUTBOX, ...Object.values(LAST_SEEN)]) remember(name, null);
}

/** A kept device's copies, by id, and why the server could not be brought into step with each. */
export const clubCopies = {
  /** @type {Record<string, ClubCopy>} */
  copies: {},
  /** @type {Record<string, import("../lib/http.js").ApiError | undefined>} */
  trouble: {},
};

/** It says "status" when the above has changed, and "entries" when the server has brought some. */
export const clubNews = new EventTarget();

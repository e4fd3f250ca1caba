/** A kept device answers for its clubs, and trades entries with the server whenever that answers. */

import { ApiError, askServer, requestWith } from "../lib/http.js";
import { clubCopies, clubNews } from "./club-news.js";
import { askDevice } from "./worker-client.js";

/** @import { ClubCopy, ClubEntries, ClubList } from "../wire.js" */

const TIMEOUT_MS = 20_000;

/** @param {string} method @param {string} path @param {unknown} [body] */
const server = (method, path, body) => requestWith(askServer, method, path, body, TIMEOUT_MS);
/** @param {string} method @param {string} path @param {unknown} [body] */
const device = (method, path, body) => requestWith(askDevice, method, path, body);

/** @param {Record<string, ClubCopy>} copies */
function noted(copies) {
  clubCopies.copies = copies;
  clubNews.dispatchEvent(new Event("status"));
  return copies;
}

const copiesHere = async () => noted(await device("GET", "/device/clubs"));

/** Until both have the same log. Each entry has an id, so neither takes one twice. @param {string} id */
async function trade(id) {
  const [log, own] = [`/api/clubs/${id}/entries`, `/device/clubs/${id}`];
  for (let copy = (await copiesHere())[id] ?? { shared: 0, unsent: 0 }; ; ) {
    if (copy.unsent) await server("POST", log, await device("GET", own));
    /** @type {ClubEntries} */
    const theirs = await server("GET", `${log}?after=${Math.max(copy.shared - 1, 0)}`);
    const before = copy;
    copy = noted(await device("PUT", own, theirs))[id];
    if (copy.shared !== before.shared) clubNews.dispatchEvent(new Event("entries"));
    if (!copy.unsent && copy.shared >= theirs.version) return;
  }
}

/** The latest trade of each club, and whether it has yet to begin. @type {Map<string, {done: Promise<void>, waiting: boolean}>} */
const trades = new Map();

/** One at a time for each club, however often it is asked for. It never fails. @param {string} id */
export function exchange(id) {
  const last = trades.get(id);
  if (last?.waiting) return last.done;
  const next = { waiting: true, done: Promise.resolve() };
  next.done = (async () => {
    await last?.done;
    next.waiting = false;
    clubCopies.trouble[id] = await trade(id).then(
      () => undefined,
      (error) => (error instanceof ApiError ? error : new ApiError(0, String(error))),
    );
    clubNews.dispatchEvent(new Event("status"));
  })();
  trades.set(id, next);
  return next.done;
}

/** So that a copy that is being deleted is not filled again. */
export const settled = () => Promise.all([...trades.values()].map(({ done }) => done));

/** Every club here, and every one that the server has for this player. */
export async function exchangeAll() {
  /** @type {ClubList} */
  const { clubs } = await server("GET", "/api/clubs").catch(() => ({ clubs: [] }));
  const ids = new Set([...Object.keys(await copiesHere()), ...clubs.map(({ id }) => id)]);
  await Promise.all([...ids].map(exchange));
}

/** How many clubs have entries that the server lacks, once it has been offered them. */
export async function clubsOnlyHere() {
  await exchangeAll();
  const copies = Object.entries(await copiesHere());
  return copies.filter(([id, { unsent }]) => unsent || clubCopies.trouble[id]).length;
}

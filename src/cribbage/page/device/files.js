/**
 * The files that this device keeps. No address is ever used for two contents, so versions share one
 * cache. A version is put to use by one write, of its listing, and only once all of it is here.
 */

import { ROOT, VERSION } from "../lib/addresses.js";

/** @import { Failure } from "./fetcher.js" */

/**
 * @typedef {object} Listing as `site/edition.py` writes it
 * @property {string} version
 * @property {Record<string, string>} pages
 * @property {string} pyodide
 * @property {string[]} archives
 * @property {Listed[]} files
 */
/** @typedef {{address: string, sha256: string | null, size: number, compressed: number}} Listed */
/** @typedef {typeof ROLES[number]} Role */

/** A tab that is still open may need the previous version's files. */
const ROLES = /** @type {const} */ (["kept", "next", "previous"]);
const CACHE = `fifteen-two ${ROOT}`;
const LISTING = `${ROOT}offline.json`;
const TIMEOUT_MS = 30_000;

/** Browsers allow it only over HTTPS, and some never in a private window. */
export const canKeep = () => "serviceWorker" in navigator && "caches" in window;

/** @param {Listed[]} files */
export const sizeOf = (files) => files.reduce((sum, file) => sum + file.compressed, 0);

/** @param {Role} role @returns {Promise<Listing | undefined>} */
export async function listingOf(role) {
  if (!canKeep()) return;
  const found = caches.match(`${LISTING}?${role}`, { cacheName: CACHE });
  return (await found.catch(() => undefined))?.json();
}

/** @returns {Promise<Listing | null>} null if this server has nothing for devices */
export async function latestListing() {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const answer = await fetch(LISTING, { cache: "no-cache", signal });
  if (!answer.ok) throw new Error(`the server answered ${answer.status}`);
  return answer.json();
}

/** Of the version that this page is, or failing that, of any. */
export async function ownListing() {
  const listings = await Promise.all(ROLES.map(listingOf));
  const own = listings.find((each) => each?.version === VERSION);
  const listing = own ?? listings[0] ?? (await latestListing());
  if (!listing) throw new Error("the server has no files for devices");
  return listing;
}

/** @param {Listing} listing */
async function missingFrom({ files }) {
  const here = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return files.filter(({ address }) => !here.has(location.origin + ROOT + address));
}

/**
 * Each file is kept as it comes, so an interrupted download goes on from where it stopped.
 * @param {Listing} listing
 * @param {(bytes: number) => void} onProgress told how much of the listing's size is here
 * @param {AbortSignal} signal
 */
export async function download(listing, onProgress, signal) {
  const hereWithout = (/** @type {Listed[]} */ files) => sizeOf(listing.files) - sizeOf(files);
  const wanted = await missingFrom(listing);
  const here = hereWithout(wanted);
  onProgress(here);
  signal.throwIfAborted();
  if (!wanted.length) return;
  // Ending a worker frees at once all that passed through it, before Python needs the room.
  const fetcher = new Worker(new URL("./fetcher.js", import.meta.url), { type: "module" });
  fetcher.postMessage({ root: ROOT, cache: CACHE, listing, wanted });
  /** @type {Failure | null} */
  const failure = await new Promise((resolve) => {
    signal.onabort = fetcher.onerror = () => resolve({ name: "AbortError", message: "" });
    fetcher.onmessage = ({ data }) =>
      typeof data === "number" ? onProgress(here + data) : resolve(data);
  });
  fetcher.terminate();
  // Part of a file is not kept, so it no longer counts.
  onProgress(hereWithout(await missingFrom(listing)));
  if (failure) throw Object.assign(new Error(), failure);
}

/** @param {Role} role @param {Listing | undefined} listing */
export async function assign(role, listing) {
  const [cache, address] = [await caches.open(CACHE), `${LISTING}?${role}`];
  await (listing
    ? cache.put(address, new Response(JSON.stringify(listing)))
    : cache.delete(address));
}

/** Drops the files that no version needs. */
export async function sweep() {
  const cache = await caches.open(CACHE);
  const listings = await Promise.all(ROLES.map(listingOf));
  const needed = new Set(listings.flatMap((each) => each?.files.map((file) => file.address) ?? []));
  for (const request of await cache.keys()) {
    const address = request.url.slice(location.origin.length + ROOT.length);
    if (!needed.has(address) && !request.url.includes(LISTING)) await cache.delete(request);
  }
}

export const dropFiles = () => caches.delete(CACHE);

/**
 * The files that this device keeps. No address is ever used for two contents, so versions share one
 * cache. A version is put to use by one write, of its listing, and only once all of it is here.
 */

import { ROOT, VERSION } from "../addresses.js";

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
const AT_ONCE = 4;
const STALLED_MS = 30_000;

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
  const signal = AbortSignal.timeout(STALLED_MS);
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
  const cache = await caches.open(CACHE);
  const wanted = await missingFrom(listing);
  let here = sizeOf(listing.files) - sizeOf(wanted);
  /** @param {number} more */
  function advance(more) {
    here += more;
    onProgress(here);
  }
  async function work() {
    for (let file = wanted.shift(); file; file = wanted.shift()) {
      await cache.put(ROOT + file.address, await fetchWhole(file, listing, advance, signal));
    }
  }
  advance(0);
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  const failed = outcomes.find((outcome) => outcome.status === "rejected");
  if (!failed) return;
  // Part of a file is not kept, so it no longer counts.
  onProgress(sizeOf(listing.files) - sizeOf(await missingFrom(listing)));
  throw failed.reason;
}

/** At once, or it would still be held when Python starts. @param {any} buffer */
const free = (buffer) => buffer.transfer?.(0);

/** @param {Listed} file @param {Listing} listing @param {(bytes: number) => void} advance @param {AbortSignal} signal */
async function fetchWhole(file, { version }, advance, signal) {
  signal.throwIfAborted();
  const line = new AbortController();
  const hangUp = () => line.abort();
  let timer = setTimeout(hangUp, STALLED_MS);
  signal.addEventListener("abort", hangUp);
  try {
    // A large file would only be held twice, and a small one is often here already.
    const cache = file.size > 100_000 ? "no-store" : "default";
    const answer = await fetch(ROOT + file.address, { cache, signal: line.signal });
    if (!(answer.ok && answer.body)) throw new Error(`the server answered ${answer.status}`);
    const reader = answer.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(hangUp, STALLED_MS);
      pieces.push(piece.value);
      advance((piece.value.length * file.compressed) / file.size);
    }
    const content = new Blob(pieces);
    for (const { buffer } of pieces) free(buffer);
    if (!(await isAsListed(content, file, version))) throw new Error("a file came damaged");
    const headers = new Headers(answer.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    return new Response(content, { headers });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", hangUp);
  }
}

/** @param {Blob} content @param {Listed} file @param {string} version */
async function isAsListed(content, { sha256 }, version) {
  if (!sha256) {
    const named = (await content.text()).match(/static\/([0-9a-f]{12})\//)?.[1];
    return (named ?? version) === version;
  }
  const bytes = await content.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  free(bytes);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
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

/**
 * A worker that fetches files, checks them and keeps them. It posts how many bytes have come so far,
 * and at last a `Failure` or null.
 */

import { isWholePage } from "../lib/http.js";

/** @import { Listed, Listing } from "./files.js" */

/** @typedef {{root: string, cache: string, listing: Listing, wanted: Listed[]}} Order */
/** @typedef {{name: string, message: string}} Failure */

const AT_ONCE = 4;
const STALLED_MS = 30_000;

let come = 0;

/** @param {Listed} file @param {Order} order */
async function fetchWhole(file, { root, listing }) {
  const controller = new AbortController();
  const wait = () => setTimeout(() => controller.abort(), STALLED_MS);
  let timer = wait();
  // A large file would only be held twice, and a small one is often here already.
  const cache = file.size > 100_000 ? "no-store" : "default";
  const answer = await fetch(root + file.address, { cache, signal: controller.signal });
  if (!(answer.ok && answer.body)) throw new Error(`the server answered ${answer.status}`);
  const reader = answer.body.getReader();
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    clearTimeout(timer);
    timer = wait();
    pieces.push(piece.value);
    come += (piece.value.length * file.compressed) / file.size;
    postMessage(come);
  }
  clearTimeout(timer);
  const content = new Blob(pieces);
  if (!(await isAsListed(content, file, listing))) throw new Error("a file came damaged");
  const headers = new Headers(answer.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(content, { headers });
}

/** @param {Blob} content @param {Listed} file @param {Listing} listing */
async function isAsListed(content, { address, sha256 }, { version, pages }) {
  if (!sha256) {
    // HTML has no hash, but a page of ours names its version, and an article is no whole page.
    const text = await content.text();
    const isPage = isWholePage(text) || Object.values(pages).includes(address);
    return !isPage || text.includes(`static/${version}/`);
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

/** @param {Order} order */
async function fetchInTurn(order) {
  const cache = await caches.open(order.cache);
  for (let file = order.wanted.shift(); file; file = order.wanted.shift()) {
    await cache.put(order.root + file.address, await fetchWhole(file, order));
  }
}

self.onmessage = async ({ data }) => {
  const outcomes = await Promise.allSettled(
    Array.from({ length: AT_ONCE }, () => fetchInTurn(data)),
  );
  const error = outcomes.find((one) => one.status === "rejected")?.reason;
  postMessage(error ? { name: error.name, message: error.message } : null);
};

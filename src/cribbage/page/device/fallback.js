/** What a player who has kept nothing sees with no signal, in place of the browser's error. */

import { ROOT, VERSION } from "../lib/addresses.js";
import { keeping } from "./status.js";

const CACHE = `fifteen-two fallback ${ROOT}`;
const PAGE = new URL("./unreachable.html", import.meta.url);
const FONTS = ["literata", "figtree"].map((name) => new URL(`../fonts/${name}.woff2`, PAGE).href);

/** For a page that is not playing on the device: it may be about to, or have lost its note of it. */
export async function standBy() {
  if (!("serviceWorker" in navigator)) return;
  const kept = await caches.match(`${ROOT}offline.json?kept`);
  if (kept || keeping() === "wanted") (await import("./install.js")).keep();
  await keepFallback();
}

async function keepFallback() {
  await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
  if (await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true })) return;
  const page = await fetch(PAGE);
  const parts = (await page.clone().text()).match(/\/static\/[^"]*/g) ?? [];
  if (!(page.ok && parts.some((part) => part.includes(VERSION)))) return;
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll([...parts, ...FONTS]);
  await cache.put(`${ROOT}unreachable`, page.clone());
  // Last, since it says that the rest is here.
  await cache.put(PAGE, page);
}

/** Keeps the page that is open, and nothing else, so that it opens again with no signal. */

import { address, here, ROOT, VERSION } from "../lib/addresses.js";
import { keeping } from "./status.js";

const COMMENT = /\/\*.*?\*\//gs;
/** How each kind of file names those that it cannot do without. @type {[RegExp, RegExp][]} */
const NEEDS = [
  [/\.js$/, /(?:from|import)\s*"(\.[^"]+)"/g],
  [/\.css$/, /url\("([^"]+)"\)/g],
  [/\/[\w-]*$/, /(?:src|href)="([^"]*static\/[^"]+)"/g],
];

/** @param {string} url @param {Response} file */
async function needsOf(url, file) {
  const pattern = NEEDS.find(([kind]) => kind.test(url))?.[1];
  const text = pattern ? (await file.clone().text()).replace(COMMENT, "") : "";
  return Array.from(pattern ? text.matchAll(pattern) : [], ([, name]) => new URL(name, url).href);
}

/** @param {string} url */
async function fetched(url) {
  const file = await fetch(url);
  if (!file.ok) throw new Error(`the server answered ${file.status}`);
  return file;
}

export async function keepPage() {
  if (!("serviceWorker" in navigator) || keeping() === "kept") return;
  await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
  const url = location.origin + address(here());
  const [cache, page] = [await caches.open(`fifteen-two page ${url}`), await fetched(url)];
  const old = await cache.match(url, { ignoreVary: true });
  const text = await page.clone().text();
  // A sign-in page names no version, and must not take the place of ours.
  if ((await old?.text()) === text || !text.includes(`static/${VERSION}/`)) return;

  const wanted = new Set([url]);
  /** @param {string} url @param {Response} file */
  async function keepNeedsOf(url, file) {
    const unseen = (await needsOf(url, file)).filter((one) => !wanted.has(one) && wanted.add(one));
    await Promise.all(
      unseen.map(async (url) => {
        const file = await fetched(url);
        await keepNeedsOf(url, file);
        await cache.put(url, file);
      }),
    );
  }
  await keepNeedsOf(url, page);
  // The page goes in last, and the old version's files go only then.
  await cache.put(url, page);
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

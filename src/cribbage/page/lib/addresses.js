/**
 * The page may sit under any path. Code names a place as a server at the root would, such as
 * `/game/ID`, and gives that to `address` for a link.
 */

const PLACE = /^(.*\/)static\/(?:(\w+)\/)?lib\/[^/]*$/;
export const [, ROOT, VERSION] = PLACE.exec(new URL(import.meta.url).pathname) ?? [];

/** Whether these are the plain files of `cribbage site`, with no server behind them. */
export const serverless = "site" in document.documentElement.dataset;

/** A static host has a folder for each page, and so takes a game's id in the query. @param {string} place */
export function address(place) {
  const path = place.slice(1);
  if (!serverless) return ROOT + path;
  return ROOT + path.replace(/^game\//, "game?id=").replace(/^[\w-]+/, "$&/");
}

/** The place that the address bar names, without its query. */
export function here() {
  const path = location.pathname.slice(ROOT.length - 1).replace(/(.)\/(index\.html)?$/, "$1");
  return path === "/game" ? `/game/${new URLSearchParams(location.search).get("id")}` : path;
}

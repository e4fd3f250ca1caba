/** Which of Python's routes a request is for. */

import { ROUTES } from "./routes.js";

/** @typedef {typeof ROUTES[number] & {id: string, club: string, query: URLSearchParams}} Match a game's `id` and a `club` are empty unless the path has one */

const PATTERNS = ROUTES.map(
  ({ path }) => new RegExp(`^${path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
);

/**
 * The first that fits, as in Python.
 * @param {string} method
 * @param {string} address with any query
 * @returns {Match | null} null for a route that only a server has
 */
export function findRoute(method, address) {
  const { pathname, searchParams } = new URL(address, "http://localhost");
  for (const [at, route] of ROUTES.entries()) {
    const found = route.method === method && PATTERNS[at].exec(pathname);
    if (found) return { ...route, id: "", club: "", ...found.groups, query: searchParams };
  }
  return null;
}

/** A view that keeps itself up to date, and is shown as it was last seen while it cannot. */

import { request } from "../api.js";
import { clubNews, LAST_SEEN } from "../device/club-news.js";
import { recall, remember } from "../lib/storage.js";
import { useEffect, useReducer, useState } from "../vendor/hooks.js";

/** @import { ApiError } from "../lib/http.js" */

/** @template T @typedef {{view?: T, error?: ApiError}} Live */

const EVERY_MS = 5000;
const TIMEOUT_MS = 15_000;

/** @type {Set<() => Promise<void>>} */
const onScreen = new Set();

/** It fails if a view could not be fetched, but is worth asking for again. */
export const refreshScreen = () => Promise.all([...onScreen].map((refresh) => refresh()));

const look = () => void (document.hidden || refreshScreen().catch(() => {}));
clubNews.addEventListener("entries", look);
addEventListener("online", look);
document.addEventListener("visibilitychange", look);

/**
 * For a component whose path never changes.
 * @template T
 * @param {string} path
 * @param {keyof typeof LAST_SEEN} kind
 * @returns {Live<T>}
 */
export function useLive(path, kind) {
  const [live, setLive] = useState(() => {
    const seen = recall(LAST_SEEN[kind], /** @type {{path?: string, view?: T}} */ ({}));
    return /** @type {Live<T>} */ (seen.path === path ? { view: seen.view } : {});
  });
  useEffect(() => {
    let [asked, shown, waiting, unless] = [0, 0, 0, ""];

    async function refresh() {
      const turn = ++asked;
      waiting += 1;
      try {
        const view = await request("GET", path + unless, undefined, TIMEOUT_MS);
        if (turn < shown) return;
        shown = turn;
        if (!view) return setLive((old) => (old.error ? { view: old.view } : old));
        if (view.version) unless = `${path.includes("?") ? "&" : "?"}unless=${view.version}`;
        remember(LAST_SEEN[kind], { path, view });
        setLive({ view });
      } catch (caught) {
        const error = /** @type {ApiError} */ (caught);
        if (turn > shown) setLive(({ view }) => (error.temporary ? { view, error } : { error }));
        if (error.temporary) throw error;
        unless = "";
        remember(LAST_SEEN[kind], null);
      } finally {
        waiting -= 1;
      }
    }

    const ask = () => void (waiting || refresh().catch(() => {}));
    const timer = setInterval(() => document.hidden || ask(), EVERY_MS);
    onScreen.add(refresh);
    ask();
    return () => {
      onScreen.delete(refresh);
      clearInterval(timer);
    };
  }, []);
  return live;
}

/** Draws a component again whenever the news says so. @param {EventTarget} news @param {string} type */
export function useNews(news, type) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  useEffect(() => {
    const onNews = () => redraw(null);
    news.addEventListener(type, onNews);
    onNews();
    return () => news.removeEventListener(type, onNews);
  }, []);
}

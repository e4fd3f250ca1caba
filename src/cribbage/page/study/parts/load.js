/** Fetching what a page shows, and saying so while it comes or if it fails. */

import { get } from "../../api.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { sentence } from "./words.js";

/**
 * @template T
 * @typedef {object} Loaded
 * @property {T} [value]
 * @property {string} [error]
 * @property {() => void} reload keeps the old value on show until a new one comes
 */

/**
 * The answer for `key`. An answer that comes after the key has changed is dropped.
 * @template T
 * @param {string} key
 * @param {(key: string) => Promise<T>} [load] by default, the key is an address to get
 * @returns {Loaded<T>}
 */
export function useLoaded(key, load = get) {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState(
    /** @type {{key?: string, value?: T, error?: string}} */ ({}),
  );
  useEffect(() => {
    let wanted = true;
    load(key).then(
      (value) => wanted && setAnswer({ key, value }),
      (error) =>
        wanted && setAnswer((old) => ({ ...(old.key === key && old), key, error: error.message })),
    );
    return () => {
      wanted = false;
    };
  }, [key, attempt]);

  const reload = () => {
    setAnswer({ ...answer, error: undefined });
    setAttempt(attempt + 1);
  };
  return answer.key === key ? { ...answer, reload } : { reload };
}

/**
 * Stands in for a value that has not come.
 * @param {{loaded: Loaded<unknown>, words: string}} props
 */
export function Waiting({ loaded, words }) {
  if (!loaded.error) return h("p", { class: "waiting", role: "status" }, words);
  return h("div", { class: "waiting" }, h(Failure, { loaded }));
}

/** Why the latest request failed, if it did. @param {{loaded: Loaded<unknown>}} props */
export function Failure({ loaded: { error, reload } }) {
  if (!error) return null;
  return [
    h("p", { class: "problem", role: "alert" }, sentence(error)),
    h("button", { type: "button", class: "button", onClick: reload }, "Try again"),
  ];
}

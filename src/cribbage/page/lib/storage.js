/** What this browser remembers. The game still plays where storage is full or forbidden. */

const PREFIX = "fifteen-two:1:";
const KEYS_KEPT = 50;

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
    return JSON.parse(text ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value @returns {boolean} whether it will outlast the tab */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  return !unsaved.has(name);
}

/**
 * What is kept under one name for each of the latest games or turns.
 * @template T
 * @param {string} name
 * @returns {{key: unknown, value: T}[]}
 */
export const recallEach = (name) => recall(`each:${name}`, []);

/** @template T @param {string} name @param {unknown} key @param {T} fallback @returns {T} */
export const recallFor = (name, key, fallback) =>
  /** @type {T} */ (recallEach(name).find((kept) => kept.key === key)?.value ?? fallback);

/** @param {string} name @param {unknown} key @param {unknown} value null forgets it */
export function rememberFor(name, key, value) {
  const others = recallEach(name).filter((kept) => kept.key !== key);
  const all = value === null ? others : [{ key, value }, ...others];
  remember(`each:${name}`, all.slice(0, KEYS_KEPT));
}

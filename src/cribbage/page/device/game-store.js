/**
 * The games that this browser keeps, in IndexedDB. Rows are Python's text, and are never read here.
 * Every write names the revision that it follows, so one tab cannot undo another's.
 */

/** It goes up with the format of Python's rows, so that an older tab leaves newer ones alone. */
const FORMAT = 2;
const STORES = ["state", "rows", "views"];

/**
 * @typedef {object} State
 * @property {number} format
 * @property {number} revision
 * @property {Record<string, string>} current the id of the current game of each kind
 * @property {string[]} going the ids of games in progress
 */
/** @typedef {Pick<State, "current" | "going"> & {changes: Record<string, string | null>}} Changes */
/** @typedef {Record<string, IDBObjectStore>} Stores */

/** @type {State} */
const EMPTY = { format: FORMAT, revision: 0, current: {}, going: [] };

/** Lists that are saved beside the views, so that they need no Python: each with what it is when there are no games. @type {Record<string, string>} */
export const SAVED_LISTS = { "/api/games": '{"games":[]}', "/device/copies": "{}" };

/** The status for a `StorageError`. The page says why, and keeps trying. */
export const NOT_STORED = 507;

/** Its message is for the player. */
export class StorageError extends Error {}

/** By the name of the browser's error. @type {Record<string, string>} */
const CAUSES = {
  QuotaExceededError: "This device has no room to keep the game. Free some space",
  SecurityError: "This browser will not keep the game. Allow this site to store data",
};
const NO_ANSWER =
  "The browser’s storage is not answering. If this lasts, close and reopen the browser";

/** @param {unknown} error */
function explained(error) {
  if (error instanceof StorageError) return error;
  const cause = error instanceof DOMException && CAUSES[error.name];
  return new StorageError(cause || NO_ANSWER, { cause: error });
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class GameStore {
  #name;
  /** @type {IDBDatabase | undefined} */
  #database;
  #hasOpened = false;
  #onCutOff;

  /**
   * @param {string} root two sites on one host each have their own
   * @param {() => void} [onCutOff] when it was open and will not open again. Once WebKit's network
   * process has died, only a new page can reach the store.
   */
  constructor(root, onCutOff = () => {}) {
    this.#onCutOff = onCutOff;
    this.#name = `fifteen-two ${root}`;
  }

  state() {
    return this.#transact("readonly", async (_, state) => state);
  }

  /** @param {number} known a revision @returns {Promise<{revision: number, rows?: string[]}>} */
  rowsUnless(known) {
    return this.#transact("readonly", async ({ rows }, { revision }) => ({
      revision,
      rows: revision === known ? undefined : await result(rows.getAll()),
    }));
  }

  /** @param {string} id */
  has(id) {
    return this.#transact("readonly", async ({ rows }) => (await result(rows.count(id))) > 0);
  }

  count() {
    return this.#transact("readonly", ({ rows }) => result(rows.count()));
  }

  /** Whether any row is of a kind other than games, as Python names them. @param {"pegboard" | "club"} kind */
  hasAny(kind) {
    const keys = IDBKeyRange.bound(`${kind} `, `${kind}!`);
    return this.#transact("readonly", async ({ rows }) => (await result(rows.count(keys))) > 0);
  }

  /** @param {number} after a revision @param {Changes} changes @returns {Promise<boolean>} false if overtaken */
  commit(after, { changes, current, going }) {
    return this.#transact("readwrite", async ({ state, rows, views }, before) => {
      if (before.revision !== after) return false;
      for (const [id, text] of Object.entries(changes)) {
        if (text === null) rows.delete(id);
        else rows.put(text, id);
      }
      const onTables = [...Object.values(current), ...going];
      for (const id of await result(views.getAllKeys())) {
        if (String(id) in changes || !onTables.includes(String(id))) views.delete(id);
      }
      state.put({ format: FORMAT, revision: after + 1, current, going }, "state");
      return true;
    });
  }

  /**
   * A game as the page draws it, or a list, if this version wrote it since it last changed.
   * @param {string} id of a game, or the path of a list
   * @param {string} version
   */
  view(id, version) {
    return this.#transact("readonly", async ({ rows, views }) => {
      if (id in SAVED_LISTS && !(await result(rows.count()))) return SAVED_LISTS[id];
      const saved = await result(views.get(id));
      return saved?.version === version ? /** @type {string} */ (saved.text) : null;
    });
  }

  /** @param {number} revision @param {string} id @param {string} version @param {string} text */
  saveView(revision, id, version, text) {
    return this.#transact("readwrite", async ({ views }, state) => {
      if (state.revision === revision) views.put({ version, text }, id);
    });
  }

  /** @param {number} after a revision @returns {Promise<boolean>} false if overtaken */
  erase(after) {
    return this.#transact("readwrite", async ({ state, rows, views }, { revision }) => {
      if (revision !== after) return false;
      rows.clear();
      views.clear();
      state.put({ ...EMPTY, revision: revision + 1 }, "state");
      return true;
    });
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores, state: State) => Promise<T>} work
   * @returns {Promise<T>} once it is on the disk
   */
  async #transact(mode, work) {
    const wasOpen = Boolean(this.#database);
    try {
      this.#database ??= await this.#open();
      const transaction = this.#database.transaction(STORES, mode, { durability: "strict" });
      const done = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const [outcome] = await Promise.all([within(transaction, work), done]);
      return outcome;
    } catch (error) {
      // Safari drops a connection while a tab sleeps, so the next try makes a new one.
      this.#database?.close();
      this.#database = undefined;
      if (wasOpen && mode === "readonly") return this.#transact(mode, work);
      throw explained(error);
    }
  }

  async #open() {
    try {
      const opening = indexedDB.open(this.#name);
      opening.onupgradeneeded = () => STORES.map((name) => opening.result.createObjectStore(name));
      const database = await result(opening);
      this.#hasOpened = true;
      return database;
    } catch (error) {
      if (this.#hasOpened) this.#onCutOff();
      throw error;
    }
  }
}

/**
 * All of the work is stored, or none of it.
 * @template T
 * @param {IDBTransaction} transaction
 * @param {(stores: Stores, state: State) => Promise<T>} work
 */
async function within(transaction, work) {
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  try {
    /** @type {State} */
    const state = (await result(stores.state.get("state"))) ?? EMPTY;
    if (state.format > FORMAT) {
      throw new StorageError("A newer version saved these games. Reload the page");
    }
    return await work(stores, state);
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  }
}

/** Answers the page's requests with the server's own Python, one at a time. */

import { GameStore, NOT_STORED, SAVED_LISTS, StorageError } from "./game-store.js";
import { startPython } from "./python.js";

/** @import { Listing } from "./files.js" */
/** @import { Changes } from "./game-store.js" */

/** @typedef {{root: string, version: string, listing: Listing}} Start */
/** @typedef {{method: string, path: string, body: Uint8Array}} Ask */
/** @typedef {{status: number, type: string, body: string}} Answer */

const UNKNOWN = -1;

/** @param {number} status @param {string} error @returns {Answer} */
const refusal = (status, error) => ({
  status,
  type: "application/json",
  body: JSON.stringify({ error }),
});

class RequestHandler {
  /** Which revision of the store Python holds. */
  #revision = UNKNOWN;
  /** @type {any} */
  #device;
  /** The games and lists whose saved views are out of date. */
  #unsaved = new Set(Object.keys(SAVED_LISTS));

  /** @param {any} pyodide @param {Start} start */
  constructor(pyodide, { root, version }) {
    this.python = pyodide;
    this.store = new GameStore(new URL(root).pathname, () => postMessage({ cutOff: true }));
    this.version = version;
  }

  /** A change is stored before it is answered. If another tab got in first, it is made again. @param {Ask} ask */
  async answer(ask) {
    for (;;) {
      await this.#catchUp();
      const outcome = this.#ask(ask);
      const changed = Object.keys(outcome.changes);
      if (!changed.length) return outcome;
      const before = this.#revision;
      this.#revision = UNKNOWN;
      try {
        if (!(await this.store.commit(before, outcome))) continue;
      } catch (error) {
        // All that a question stores is a summary, to save time.
        if (ask.method === "GET") return outcome;
        throw error;
      }
      this.#revision = before + 1;
      const onTables = [...Object.values(outcome.current), ...outcome.going];
      for (const id of changed) if (onTables.includes(id)) this.#unsaved.add(id);
      for (const path in SAVED_LISTS) this.#unsaved.add(path);
      return outcome;
    }
  }

  /** So that the next visit can draw the table, and list the games, before Python has started. */
  async saveViews() {
    if (this.#unsaved.size) await this.#catchUp();
    for (const id of this.#unsaved) {
      this.#unsaved.delete(id);
      const path = id in SAVED_LISTS ? id : `/api/games/${id}?since=0`;
      const { status, body } = this.#ask({ method: "GET", path, body: new Uint8Array() });
      if (status === 200) await this.store.saveView(this.#revision, id, this.version, body);
    }
  }

  async #catchUp() {
    const { revision, rows } = await this.store.rowsUnless(this.#revision);
    if (!rows) return;
    this.#device?.destroy();
    this.#device = this.python.pyimport("cribbage.device.answering").Device(rows);
    this.#revision = revision;
  }

  /** @param {Ask} ask @returns {Answer & Changes} */
  #ask({ method, path, body }) {
    try {
      return JSON.parse(this.#device.ask(method, path, body));
    } catch (error) {
      this.#revision = UNKNOWN;
      throw error;
    }
  }
}

/** @param {Start} start */
async function begin(start) {
  const pyodide = await startPython(start.root, start.listing);
  pyodide.runPython("import cribbage.device.answering, cribbage.engine; cribbage.engine.warm_up()");
  return new RequestHandler(pyodide, start);
}

/** @param {RequestHandler} handler @param {Ask} ask @param {MessagePort} port */
async function serve(handler, ask, port) {
  const { status, type, body } = await handler.answer(ask).catch((error) => {
    if (error instanceof StorageError) return refusal(NOT_STORED, error.message);
    console.error(error);
    return refusal(500, "The game has a fault, which the browser’s console describes.");
  });
  port.postMessage({ status, type, body });
  await handler.saveViews().catch(() => {});
}

/** The first message says where to start from. Each after it is a request, with a port for its answer. */
self.onmessage = async ({ data }) => {
  const handler = await begin(data).catch((error) => void postMessage({ failure: String(error) }));
  if (!handler) return;
  let last = handler.saveViews().catch(() => {});
  self.onmessage = ({ data, ports: [port] }) => {
    last = last.then(() => serve(handler, data, port));
  };
  postMessage({});
};

/**
 * The game as the server has it. Every move names the turn it answers, so it is safe to send again:
 * after a dropped connection, after a reload, or from a second tab.
 */

import { ApiError, get, post, request } from "../lib/api.js";
import { seedFor } from "../lib/pledges.js";
import { recall, remember } from "../lib/storage.js";
import { witness } from "../lib/witness.js";

/** @import { Hint, Kind, View } from "./types.js" */

/** @typedef {{id: string, turn: number, move: string}} Move */

const RETRY_MS = [400, 1000, 2000, 4000];
const SLOW_MS = 2000;
const MOVE_PATIENCE_MS = 20_000;
const STALE = 409;
const GONE = 404;

const NOTICES = {
  offline: "Cannot reach the server. Nothing is lost. Trying again…",
  slow: "Waiting for the server…",
  warming: "The engine is warming up. Only its first launch takes this long.",
};

/** @param {number} ms */
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

export class Session {
  /** With every event of the game. Null when there is no game, undefined until we know. */
  view = /** @type {View | null | undefined} */ (undefined);
  /** The move that the server has yet to acknowledge. */
  pending = /** @type {string | null} */ (null);
  busy = false;
  notice = "";

  #kind;
  #onChange;
  #otherTabs;
  #current;
  #behind = false;
  /** Counted, so that an answer which a later one has overtaken is thrown away. */
  #errands = 0;

  /** @param {Kind} kind @param {() => void} onChange */
  constructor(kind, onChange) {
    this.#kind = kind;
    this.#onChange = onChange;
    this.#current = `/api/games/current?game=${kind}&since=0`;
    this.#otherTabs = new BroadcastChannel(`fifteen-two:${kind}`);
    this.#otherTabs.onmessage = () => this.refresh();
  }

  /** Sends any move that a closed tab left unsent, and fetches the latest game. */
  async open() {
    await this.#work(async () => {
      const unsent = recall(`unsent:${this.#kind}`, /** @type {Move | null} */ (null));
      // Refused or not, the game as it now stands is the answer.
      if (unsent) await this.#send(unsent).catch(() => null);
      await this.#load();
    });
    // A game that cannot be opened must not stand in the way of a new one.
    this.#change({ view: this.view ?? null });
  }

  /** Quietly catches up with what another tab or device has done. */
  async refresh() {
    this.#behind = this.busy;
    if (this.busy) return;
    const errand = ++this.#errands;
    const answer = await get(this.#current).catch(() => null);
    if (answer && errand === this.#errands) await this.#work(() => this.#adopt(answer.game));
  }

  /** @param {object} options as for `POST /api/games` @returns {Promise<boolean | undefined>} */
  start(options) {
    return this.#work(async () => {
      const body = { game: this.#kind, await_seed: true, ...options };
      await this.#adopt(await this.#persist(() => post("/api/games?since=0", body)));
      this.#otherTabs.postMessage("started");
      return true;
    });
  }

  /** @param {string} move */
  move(move) {
    const view = this.view;
    if (!view) return;
    return this.#work(async () => {
      this.#change({ pending: move });
      // An undo rewrites the story, so all of it is asked for.
      const since = move === "undo" ? 0 : view.events.length;
      const answer = await this.#send({ id: view.id, turn: view.turn, move }, since);
      if (!answer) return this.#load();
      const events = [...view.events.slice(0, answer.first_event), ...answer.events];
      this.#change({ view: { ...answer, events }, pending: null });
    });
  }

  /** @returns {Promise<Hint | undefined>} */
  async hint() {
    const view = this.view;
    if (!view) return;
    return this.#work(async () => {
      const path = `/api/games/${view.id}/hint`;
      const hint = await this.#persist(() => post(path, { turn: view.turn }));
      this.#change({ view: { ...view, assisted: true } });
      return hint;
    });
  }

  async #load() {
    await this.#adopt((await this.#persist(() => get(this.#current))).game);
  }

  /** @param {View | null} view */
  async #adopt(view) {
    if (view?.phase !== "shuffle") return this.#change({ view, pending: null });
    const move = `shuffle ${seedFor(view.id, view.commitment ?? "")}`;
    const shuffled = await this.#send({ id: view.id, turn: view.turn, move });
    if (shuffled) this.#change({ view: shuffled });
    else await this.#load();
  }

  /**
   * @param {Move} unsent
   * @returns {Promise<View | null>} null if the game had already moved on
   */
  async #send(unsent, since = 0) {
    const { id, turn, move } = unsent;
    remember(`unsent:${this.#kind}`, unsent);
    try {
      const path = `/api/games/${id}/moves?since=${since}`;
      return await this.#persist(() => request("POST", path, { turn, move }, MOVE_PATIENCE_MS));
    } catch (error) {
      if (error instanceof ApiError && [STALE, GONE].includes(error.status)) return null;
      throw error;
    } finally {
      remember(`unsent:${this.#kind}`, null);
      this.#otherTabs.postMessage("moved");
    }
  }

  /** Asks until the server answers. @param {() => Promise<any>} ask */
  async #persist(ask) {
    for (let tries = 0; ; tries += 1) {
      try {
        return await ask();
      } catch (error) {
        if (!(error instanceof ApiError && error.passing)) throw error;
        this.#explainWait(error.status ? `${error.message} Trying again…` : NOTICES.offline);
        await sleep(RETRY_MS[Math.min(tries, RETRY_MS.length - 1)]);
      }
    }
  }

  /**
   * One thing at a time: what is asked for while the server is being waited on is dropped.
   * @template T
   * @param {() => Promise<T>} task
   */
  async #work(task) {
    if (this.busy) return;
    this.#errands += 1;
    this.#change({ busy: true, notice: "" });
    const slow = setTimeout(() => this.#explainWait(this.notice || NOTICES.slow), SLOW_MS);
    let notice = "";
    try {
      return await task();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === STALE) this.#behind = true;
      else notice = error.message;
    } finally {
      clearTimeout(slow);
      this.#change({ busy: false, pending: null, notice });
      if (this.#behind) this.refresh();
    }
  }

  /** @param {string} notice what to say, unless the server tells us better */
  async #explainWait(notice) {
    this.#change({ notice });
    const health = await get("/api/health").catch(() => null);
    if (this.busy && health?.engine === "warming") this.#change({ notice: NOTICES.warming });
  }

  /** @param {Partial<Pick<Session, "view" | "pending" | "busy" | "notice">>} fields */
  #change(fields) {
    if (fields.view) witness(fields.view);
    Object.assign(this, fields);
    this.#onChange();
  }
}

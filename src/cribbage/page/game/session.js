/**
 * The game as the server has it. Every move names the turn it answers, so it is safe to send again:
 * after a dropped connection, after a reload, or from a second tab.
 */

import { ApiError, get, post, request } from "../lib/api.js";
import { today } from "../lib/calendar.js";
import { seedFor } from "../lib/pledges.js";
import { recall, remember } from "../lib/storage.js";
import { witness } from "../lib/witness.js";
import { CalledOff, Errand } from "./errand.js";

/** @import { Kind } from "./types.js" */
/** @import { HintView, View } from "../wire.js" */

/** @typedef {{id: string, turn: number, move: string}} Move */

const SLOW_MS = 2000;
const MOVE_PATIENCE_MS = 20_000;
const STALE = 409;
const GONE = 404;
const DAMAGED = 410;

const NOTICES = {
  offline: "Cannot reach the server. Nothing is lost. Trying again…",
  slow: "Waiting for the server…",
  warming: "The engine is warming up. Only its first launch takes this long.",
};

export class Session {
  /** With every event of the game. Null when there is no game, undefined until we know. */
  view = /** @type {View | null | undefined} */ (undefined);
  /** The move that the server has yet to acknowledge. */
  pending = /** @type {string | null} */ (null);
  /** Whether a new game has been asked for, and has yet to come. */
  starting = false;
  notice = "";

  #kind;
  #onChange;
  #otherTabs;
  #current;
  #behind = false;
  /** Those under way and waiting, which are done one at a time. @type {Set<Errand>} */
  #errands = new Set();
  /** @type {Promise<unknown>} */
  #lastErrand = Promise.resolve();
  /** Counted, so that an answer which a later one has overtaken is thrown away. */
  #asked = 0;

  /** @param {Kind} kind @param {() => void} onChange */
  constructor(kind, onChange) {
    this.#kind = kind;
    this.#onChange = onChange;
    this.#current = `/api/games/current?game=${kind}&since=0`;
    this.#otherTabs = new BroadcastChannel(`fifteen-two:${kind}`);
    this.#otherTabs.onmessage = () => this.refresh();
  }

  get busy() {
    return this.#errands.size > 0;
  }

  /** Sends any move that a closed tab left unsent, and fetches the latest game. */
  async open() {
    await this.#run(async (errand) => {
      const unsent = recall(`unsent:${this.#kind}`, /** @type {Move | null} */ (null));
      // Refused or not, the game as it now stands is the answer.
      if (unsent) await this.#send(errand, unsent).catch(() => null);
      await this.#load(errand);
    });
  }

  /** Quietly catches up with what another tab or device has done. */
  async refresh() {
    this.#behind = this.busy;
    if (this.busy) return;
    const asked = ++this.#asked;
    const answer = await get(this.#current).catch(() => null);
    if (answer?.game === undefined || asked !== this.#asked) return;
    await this.#run((errand) => this.#adopt(errand, answer.game), this.notice);
  }

  /**
   * Gives up the game on the table, and whatever was still to be sent about it.
   * @param {object} terms as for `POST /api/games`
   * @returns {Promise<boolean | undefined>}
   */
  start(terms) {
    for (const errand of this.#errands) errand.callOff();
    return this.#run(async (errand) => {
      this.#change({ starting: true });
      const body = { game: this.#kind, await_seed: true, date: today(), ...terms };
      await this.#adopt(errand, await errand.persist(() => post("/api/games?since=0", body)));
      this.#otherTabs.postMessage("started");
      return true;
    });
  }

  /** It answers the table as it stands, so it is dropped if that is about to change. @param {string} move */
  move(move) {
    if (!this.busy) this.#run((errand) => this.#move(errand, move));
  }

  /** Each one takes back a discard, however fast they come. */
  undo() {
    this.#run(async (errand) => this.view?.can_undo && this.#move(errand, "undo"));
  }

  /** @returns {Promise<HintView | undefined>} */
  async hint() {
    const view = this.view;
    if (!view || this.busy) return;
    return this.#run(async (errand) => {
      const path = `/api/games/${view.id}/hint`;
      const hint = await errand.persist(() => post(path, { turn: view.turn }));
      this.#change({ view: { ...view, assisted: true } });
      return hint;
    });
  }

  /** @param {string} notice shown until the player next asks for something */
  say(notice) {
    this.#change({ notice });
  }

  /** Only the server's own word says that there is no game, since a new one would replace it. @param {Errand} errand */
  async #load(errand) {
    const current = async () => {
      const { game } = await get(this.#current);
      if (game === undefined) throw new ApiError(0, "Something else answered for the server.");
      return game;
    };
    try {
      await this.#adopt(errand, await errand.persist(current, ({ status }) => status !== DAMAGED));
    } catch (error) {
      // A game that can never be opened must not stand in the way of a new one.
      if (error instanceof ApiError) this.#change({ view: this.view ?? null });
      throw error;
    }
  }

  /** @param {Errand} errand @param {View | null} view */
  async #adopt(errand, view) {
    if (view?.phase !== "shuffle") return this.#change({ view, pending: null });
    const move = `shuffle ${seedFor(view.id, view.commitment ?? "")}`;
    const shuffled = await this.#send(errand, { id: view.id, turn: view.turn, move });
    if (shuffled) this.#change({ view: shuffled });
    else await this.#load(errand);
  }

  /** @param {Errand} errand @param {string} move */
  async #move(errand, move) {
    const view = this.view;
    if (!view) return;
    this.#change({ pending: move });
    // An undo rewrites the story, so all of it is asked for.
    const since = move === "undo" ? 0 : view.events.length;
    const answer = await this.#send(errand, { id: view.id, turn: view.turn, move }, since);
    if (!answer) return this.#load(errand);
    const events = [...view.events.slice(0, answer.first_event), ...answer.events];
    this.#change({ view: { ...answer, events }, pending: null });
  }

  /**
   * @param {Errand} errand
   * @param {Move} unsent
   * @returns {Promise<View | null>} null if the game had already moved on
   */
  async #send(errand, unsent, since = 0) {
    const { id, turn, move } = unsent;
    remember(`unsent:${this.#kind}`, unsent);
    try {
      const path = `/api/games/${id}/moves?since=${since}`;
      return await errand.persist(() => request("POST", path, { turn, move }, MOVE_PATIENCE_MS));
    } catch (error) {
      if (error instanceof ApiError && [STALE, GONE].includes(error.status)) return null;
      throw error;
    } finally {
      remember(`unsent:${this.#kind}`, null);
      this.#otherTabs.postMessage("moved");
    }
  }

  /**
   * Does a task once those before it are done.
   * @template T
   * @param {(errand: Errand) => Promise<T>} task
   */
  #run(task, notice = "") {
    const errand = new Errand(({ status, message }) =>
      this.#explainWait(status ? `${message.replace(/\.$/, "")}. Trying again…` : NOTICES.offline),
    );
    const attempt = () => this.#attempt(errand, task, notice);
    const mustWait = this.busy;
    this.#errands.add(errand);
    this.#asked += 1;
    const done = mustWait ? this.#lastErrand.then(attempt, attempt) : attempt();
    this.#lastErrand = done;
    return done;
  }

  /**
   * @template T
   * @param {Errand} errand
   * @param {(errand: Errand) => Promise<T>} task
   * @param {string} notice what is left on show if all goes well
   */
  async #attempt(errand, task, notice) {
    this.#change({ notice });
    const slow = setTimeout(() => this.#explainWait(this.notice || NOTICES.slow), SLOW_MS);
    let outcome = notice;
    try {
      return await task(errand);
    } catch (error) {
      if (!(error instanceof ApiError || error instanceof CalledOff)) throw error;
      if (error instanceof CalledOff || error.status === STALE) this.#behind = true;
      else outcome = error.message;
    } finally {
      clearTimeout(slow);
      this.#errands.delete(errand);
      this.#change({ starting: false, pending: null, notice: outcome });
      if (this.#behind) this.refresh();
    }
  }

  /** @param {string} notice what to say, unless the server tells us better */
  async #explainWait(notice) {
    this.#change({ notice });
    const health = await get("/api/health").catch(() => null);
    if (this.busy && health?.engine === "warming") this.#change({ notice: NOTICES.warming });
  }

  /** @param {Partial<Pick<Session, "view" | "pending" | "starting" | "notice">>} fields */
  #change(fields) {
    if (fields.view) witness(fields.view);
    Object.assign(this, fields);
    this.#onChange();
  }
}

/** Errands are done one at a time, and the player is told of any that is slow or fails. */

import { ApiError, get, playsHere } from "../lib/api.js";
import { CalledOff, Errand } from "./errand.js";
import { STALE } from "./requests.js";

const SLOW_MS = 2000;

const NOTICES = {
  offline: "Cannot reach the server. Nothing is lost. Trying again…",
  slow: "Waiting for the server…",
  slowHere: "One moment…",
  warming: "The engine is warming up.",
};

/** @param {ApiError} error */
export const tryingAgain = ({ status, message }) =>
  status ? `${message.replace(/\.$/, "")}. Trying again…` : NOTICES.offline;

export class Desk {
  notice = "";
  /** How many errands there have been. */
  begun = 0;

  #onNotice;
  #onDone;
  /** Those under way and waiting. @type {Set<Errand>} */
  #errands = new Set();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @param {() => void} onNotice
   * @param {(unsure: boolean) => void} onDone after each errand, which may have left us behind the game
   */
  constructor(onNotice, onDone) {
    this.#onNotice = onNotice;
    this.#onDone = onDone;
  }

  get busy() {
    return this.#errands.size > 0;
  }

  /** @param {string} notice shown until the next errand */
  say(notice) {
    this.notice = notice;
    this.#onNotice();
  }

  callAllOff() {
    for (const errand of this.#errands) errand.callOff();
  }

  /**
   * Does a task once those before it are done.
   * @template T
   * @param {(errand: Errand) => Promise<T>} task
   * @param {string} notice what is left on show if all goes well
   */
  run(task, notice = "") {
    const errand = new Errand((error) => this.#explainWait(tryingAgain(error)));
    const attempt = () => this.#attempt(errand, task, notice);
    const mustWait = this.busy;
    this.#errands.add(errand);
    this.begun += 1;
    const done = mustWait ? this.#last.then(attempt, attempt) : attempt();
    this.#last = done;
    return done;
  }

  /**
   * @template T
   * @param {Errand} errand
   * @param {(errand: Errand) => Promise<T>} task
   * @param {string} notice
   */
  async #attempt(errand, task, notice) {
    this.say(notice);
    const words = playsHere() ? NOTICES.slowHere : NOTICES.slow;
    const slow = setTimeout(() => this.#explainWait(this.notice || words), SLOW_MS);
    let [outcome, unsure] = [notice, false];
    try {
      return await task(errand);
    } catch (error) {
      if (!(error instanceof ApiError || error instanceof CalledOff)) throw error;
      if (error instanceof CalledOff || error.status === STALE) unsure = true;
      else outcome = error.message;
    } finally {
      clearTimeout(slow);
      this.#errands.delete(errand);
      this.notice = outcome;
      this.#onDone(unsure);
    }
  }

  /** @param {string} notice what to say, unless the server tells us better */
  async #explainWait(notice) {
    this.say(notice);
    const health = await get("/api/health").catch(() => null);
    if (this.busy && health?.engine === "warming") this.say(NOTICES.warming);
  }
}

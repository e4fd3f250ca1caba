/** Jobs are done one at a time, and the player is told of any that is slow or fails. */

import { get } from "../api.js";
import { playsHere } from "../device/status.js";
import { ApiError } from "../lib/http.js";
import { Cancelled, Job } from "./job.js";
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

export class JobQueue {
  notice = "";
  /** How many jobs there have been. */
  begun = 0;

  #onNotice;
  #onDone;
  /** Those under way and waiting. @type {Set<Job>} */
  #jobs = new Set();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @param {() => void} onNotice
   * @param {(unsure: boolean) => void} onDone after each job, which may have left us behind the game
   */
  constructor(onNotice, onDone) {
    this.#onNotice = onNotice;
    this.#onDone = onDone;
  }

  get busy() {
    return this.#jobs.size > 0;
  }

  /** @param {string} notice shown until the next job */
  say(notice) {
    this.notice = notice;
    this.#onNotice();
  }

  cancelAll() {
    for (const job of this.#jobs) job.cancel();
  }

  /**
   * Does the work once all that was asked for before it is done.
   * @template T
   * @param {(job: Job) => Promise<T>} work
   * @param {string} notice what is left on show if all goes well
   */
  run(work, notice = "") {
    const job = new Job((error) => this.#explainWait(tryingAgain(error)));
    const attempt = () => this.#attempt(job, work, notice);
    const mustWait = this.busy;
    this.#jobs.add(job);
    this.begun += 1;
    const done = mustWait ? this.#last.then(attempt, attempt) : attempt();
    this.#last = done;
    return done;
  }

  /**
   * @template T
   * @param {Job} job
   * @param {(job: Job) => Promise<T>} work
   * @param {string} notice
   */
  async #attempt(job, work, notice) {
    this.say(notice);
    const words = playsHere() ? NOTICES.slowHere : NOTICES.slow;
    const slow = setTimeout(() => this.#explainWait(this.notice || words), SLOW_MS);
    let [outcome, unsure] = [notice, false];
    try {
      return await work(job);
    } catch (error) {
      if (!(error instanceof ApiError || error instanceof Cancelled)) throw error;
      if (error instanceof Cancelled || error.status === STALE) unsure = true;
      else outcome = error.message;
    } finally {
      clearTimeout(slow);
      this.#jobs.delete(job);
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

/** One piece of business with the server: asked until it is answered, or until it is called off. */

import { ApiError } from "../lib/api.js";

const RETRY_MS = [400, 1000, 2000, 4000];
const LONGEST_WAIT_MS = 30_000;

export class CalledOff extends Error {}

/** @param {number} ms */
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

export class Errand {
  callOff = () => {};
  #wanted = true;

  #onDelay;
  /** @type {Promise<never>} */
  #calledOff = new Promise((_, reject) => {
    this.callOff = () => {
      this.#wanted = false;
      reject(new CalledOff());
    };
  });

  /** @param {(error: ApiError) => void} onDelay */
  constructor(onDelay) {
    this.#onDelay = onDelay;
    this.#calledOff.catch(() => {});
  }

  /**
   * @template T
   * @param {() => Promise<T>} ask
   * @param {(error: ApiError) => boolean} [isPassing]
   */
  async persist(ask, isPassing = (error) => error.passing) {
    for (let tries = 0; ; tries += 1) {
      if (!this.#wanted) throw new CalledOff();
      try {
        return await Promise.race([this.#calledOff, ask()]);
      } catch (error) {
        if (!(error instanceof ApiError && isPassing(error))) throw error;
        this.#onDelay(error);
        const wait = Math.max(RETRY_MS[Math.min(tries, RETRY_MS.length - 1)], error.waitMs);
        await Promise.race([this.#calledOff, sleep(Math.min(wait, LONGEST_WAIT_MS))]);
      }
    }
  }
}

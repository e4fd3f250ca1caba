/** One piece of work with the server. Its requests are retried until they are answered, or it is cancelled. */

import { ApiError } from "../lib/http.js";

const RETRY_MS = [400, 1000, 2000, 4000];
const LONGEST_WAIT_MS = 30_000;

export class Cancelled extends Error {}

/** @param {number} ms */
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

export class Job {
  cancel = () => {};
  #wanted = true;

  #onDelay;
  /** @type {Promise<never>} */
  #cancelled = new Promise((_, reject) => {
    this.cancel = () => {
      this.#wanted = false;
      reject(new Cancelled());
    };
  });

  /** @param {(error: ApiError) => void} onDelay */
  constructor(onDelay) {
    this.#onDelay = onDelay;
    this.#cancelled.catch(() => {});
  }

  /**
   * @template T
   * @param {() => Promise<T>} ask
   * @param {(error: ApiError) => boolean} [isTemporary]
   */
  async retry(ask, isTemporary = (error) => error.temporary) {
    for (let tries = 0; ; tries += 1) {
      if (!this.#wanted) throw new Cancelled();
      try {
        return await Promise.race([this.#cancelled, ask()]);
      } catch (error) {
        if (!(error instanceof ApiError && isTemporary(error))) throw error;
        this.#onDelay(error);
        const wait = Math.max(RETRY_MS[Math.min(tries, RETRY_MS.length - 1)], error.waitMs);
        await Promise.race([this.#cancelled, sleep(Math.min(wait, LONGEST_WAIT_MS))]);
      }
    }
  }
}

/** Sending a file of games to the server. */

import { post } from "../../api.js";
import { ApiError } from "../../lib/http.js";
import { batchesOf } from "./batches.js";

/** @import { LoadedGames } from "../../wire.js" */

/** @typedef {{added: number, already: number, refused: string[]}} Loading */

const LARGEST_FILE_MB = 50;
const PAUSE_MS = 6000;

/** @param {File} file @param {(soFar: Loading) => void} onProgress */
export async function loadGames(file, onProgress) {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new Error(`a file of games is at most ${LARGEST_FILE_MB} MB, and this one is larger`);
  }
  /** @type {Loading} */
  const soFar = { added: 0, already: 0, refused: [] };
  for (const { body, line, repeats } of await batchesOf(file)) {
    const { added, already, refused } = await send(body, line);
    // The repeats were counted with the batch that first sent them.
    const newlyRefused = refused.filter(({ game }) => game > repeats);
    soFar.added += added;
    soFar.already += already - repeats + (refused.length - newlyRefused.length);
    soFar.refused.push(...newlyRefused.map(({ error }) => error));
    onProgress({ ...soFar });
  }
}

/**
 * A very long history outruns the server's rate limit, and waits its turn.
 * @param {Blob} body
 * @param {number} line
 * @returns {Promise<LoadedGames>}
 */
async function send(body, line) {
  for (;;) {
    try {
      return await post(`/api/history/import?unfinished=true&line=${line}`, body);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      await new Promise((wake) => setTimeout(wake, PAUSE_MS));
    }
  }
}

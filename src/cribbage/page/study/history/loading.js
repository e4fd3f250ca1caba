/** Sending a file of games to the server, in batches that stay within its limits. */

import { ApiError, post } from "../../lib/api.js";

/** @typedef {{added: number, already: number, refused: string[]}} Loading */

const LARGEST_FILE_MB = 50;
const GAMES_A_BATCH = 100;
const PAUSE_MS = 6000;
const BEFORE_A_RECORD = /^(?=[ \t]*cribbage\s+record\s)/im;

/** @param {File} file @param {(soFar: Loading) => void} onProgress */
export async function loadGames(file, onProgress) {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new Error(`a file of games is at most ${LARGEST_FILE_MB} MB, and this one is larger`);
  }
  /** @type {Loading} */
  const soFar = { added: 0, already: 0, refused: [] };
  for (const { body, line } of batchesOf(file, await file.text())) {
    const answer = await send(body, line);
    soFar.added += answer.added;
    soFar.already += answer.already;
    for (const { error } of answer.refused) soFar.refused.push(error);
    onProgress({ ...soFar });
  }
}

/**
 * A very long history outruns the server's rate limit, and waits its turn.
 * @param {Blob} body
 * @param {number} line
 */
async function send(body, line) {
  for (;;) {
    try {
      return await post(`/api/history/import?line=${line}`, body);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      await new Promise((wake) => setTimeout(wake, PAUSE_MS));
    }
  }
}

/**
 * Each batch knows its first line, so that an error names a line of the whole file.
 * @param {File} file
 * @param {string} text
 */
function* batchesOf(file, text) {
  const records = text.split(BEFORE_A_RECORD);
  if (records.length <= GAMES_A_BATCH) {
    // Untouched, since the server reads more encodings than the browser does.
    yield { body: file, line: 1 };
    return;
  }
  for (let line = 1; records.length > 0; ) {
    const batch = records.splice(0, GAMES_A_BATCH).join("");
    yield { body: new Blob([batch]), line };
    line += batch.split("\n").length - 1;
  }
}

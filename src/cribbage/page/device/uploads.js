/** Games that were finished on this device join the history on the server, which adds none twice. */

import { askDevice } from "./worker-client.js";

const TIMEOUT_MS = 20_000;
const AGAIN_MS = 60_000;
const UNREADABLE = 422;

let last = Promise.resolve(true);

/** For each finished game here, its id on the server, if it has one. @returns {Promise<Record<string, string | null>>} */
export async function copiesOnServer() {
  const answer = await askDevice("/device/copies");
  if (!answer.ok) throw new Error((await answer.json()).error);
  return answer.json();
}

/** @param {string} id */
async function send(id) {
  const record = await askDevice(`/device/records/${id}`);
  if (!record.ok) return false;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const init = { method: "POST", body: await record.text(), signal };
  const answer = await fetch("/api/history/import?unfinished=1", init);
  // One game that is refused must not hold up the rest.
  if (answer.status === UNREADABLE) return false;
  if (!answer.ok) throw new Error(`the server answered ${answer.status}`);
  const body = JSON.stringify((await answer.json()).latest);
  return (await askDevice(`/device/copies/${id}`, { method: "PUT", body })).ok;
}

async function sendAll() {
  let all = true;
  for (const [id, copy] of Object.entries(await copiesOnServer())) {
    if (!copy && !(await send(id))) all = false;
  }
  return all;
}

/** @returns {Promise<boolean>} whether the server now has every one */
export function uploadFinishedGames() {
  last = last.then(sendAll).catch(() => false);
  return last;
}

export function keepUploading() {
  uploadFinishedGames();
  addEventListener("online", uploadFinishedGames);
  // A server can come back with no change of signal.
  setInterval(async () => (await last) || uploadFinishedGames(), AGAIN_MS);
}

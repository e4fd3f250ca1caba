/** Every entry is saved in this browser first. It leaves once the screen shows that it was taken. */

import { request } from "../api.js";
import { CLUB_OUTBOX } from "../device/club-news.js";
import { Job } from "../game/job.js";
import { now } from "../lib/calendar.js";
import { ApiError } from "../lib/http.js";
import { randomHex } from "../lib/random.js";
import { recall, remember } from "../lib/storage.js";
import { refreshScreen } from "./live.js";

/** @import { ClubEntry } from "../wire.js" */

/** @template [E=ClubEntry] @typedef {E extends ClubEntry ? Omit<E, "id" | "time"> : never} Draft */
/** @typedef {{to: string, format: number, entry: ClubEntry, refusal?: string}} Waiting `to` is the path of a club or a link */

const FORMAT = 1;
const AT_ONCE = 200;
const TIMEOUT_MS = 15_000;

/** `delay` is why entries cannot be sent just now, and `saved` whether they would outlast the tab. */
export const outbox = { delay: /** @type {ApiError | null} */ (null), saved: true };
export const outboxNews = new EventTarget();

export const newId = () => randomHex().slice(0, 12);

/** @returns {Waiting[]} */
export const allWaiting = () => recall(CLUB_OUTBOX, []);

/** What a screen should show as done, although its view may not have it yet. @param {string} to */
export const entriesFor = (to) =>
  allWaiting().flatMap((each) => (each.to === to && !each.refusal ? each.entry : []));

/** @param {Waiting[]} waiting */
function save(waiting) {
  outbox.saved = remember(CLUB_OUTBOX, waiting);
  outboxNews.dispatchEvent(new Event("change"));
}

/**
 * @param {string} to
 * @param {Draft[]} drafts
 * @returns {Promise<boolean>} once they are sent or must wait for a signal; false if one is refused
 */
export async function enter(to, ...drafts) {
  const stamped = drafts.map((draft) => ({ ...draft, id: newId(), time: now(), by: undefined }));
  save([...allWaiting(), ...stamped.map((entry) => ({ to, format: FORMAT, entry }))]);
  await send();
  return !allWaiting().some(({ entry, refusal }) => refusal && stamped.some(isSame(entry)));
}

/** @param {{id: string}} one */
const isSame = (one) => (/** @type {{id: string}} */ other) => one.id === other.id;

/** @param {Waiting[]} batch for one address */
async function sendBatch(batch) {
  const [{ to, format }, entries] = [batch[0], batch.map(({ entry }) => entry)];
  const isSent = (/** @type {Waiting} */ { entry }) => entries.some(isSame(entry));
  try {
    await request("POST", `${to}/entries`, { format, entries }, TIMEOUT_MS);
  } catch (error) {
    if (!(error instanceof ApiError) || error.temporary) throw error;
    // One that is refused stays here with its cause, and holds up no other.
    if (batch.length > 1) for (const each of batch) await sendBatch([each]);
    else save(allWaiting().map((x) => (isSent(x) ? { ...x, refusal: error.message } : x)));
    return;
  }
  await refreshScreen();
  outbox.delay = null;
  save(allWaiting().filter((each) => !isSent(each)));
}

async function sendAll() {
  for (;;) {
    const waiting = allWaiting().filter(({ refusal }) => !refusal);
    if (!waiting.length) return;
    const batch = waiting.filter(({ to }) => to === waiting[0].to);
    await sendBatch(batch.slice(0, waiting[0].entry.type === "report" ? 1 : AT_ONCE));
  }
}

/** @type {Promise<unknown> | null} */
let sending = null;

function send() {
  sending ??= new Promise((sentOrDelayed) => {
    /** @param {ApiError | null} delay */
    function note(delay) {
      outbox.delay = delay;
      outboxNews.dispatchEvent(new Event("change"));
      sentOrDelayed(null);
    }
    new Job(note).retry(sendAll).finally(() => {
      sending = null;
      note(null);
    });
  });
  return sending;
}

export function retryRefused() {
  save(allWaiting().map((each) => ({ ...each, refusal: undefined })));
  send();
}

/** @param {(waiting: Waiting) => unknown} which */
export const discard = (which) => save(allWaiting().filter((each) => !which(each)));

export function keepSending() {
  send();
  // Another tab may close before it has sent its own.
  addEventListener("storage", ({ key }) => {
    if (!key?.endsWith(CLUB_OUTBOX)) return;
    outboxNews.dispatchEvent(new Event("change"));
    send();
  });
}

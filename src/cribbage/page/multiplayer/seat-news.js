/** Whoever takes over a seat sees its cards, so everyone is told, however long they have been away. */

import { recallFor, rememberFor } from "../lib/storage.js";
import { useState } from "../vendor/hooks.js";

/** The log has them all. */
const MOST_TOLD = 2;

/** @param {import("../wire.js").View} view */
export function useSeatNews({ id, seats, seat_changes: changes }) {
  const bySeat = seats.map((_, seat) => changes.filter((change) => change.seat === seat));
  // How many of each seat's changes have been read.
  const [read, setRead] = useState(() => recallFor("seat-news", id, /** @type {number[]} */ ([])));
  const unread = changes.filter((one) => bySeat[one.seat].indexOf(one) >= (read[one.seat] ?? 0));
  if (!unread.length) return false;

  function onClose() {
    const all = bySeat.map(({ length }) => length);
    rememberFor("seat-news", id, all);
    setRead(all);
  }
  const sentences = unread.slice(-MOST_TOLD).map(({ text }) => text);
  if (unread.length > MOST_TOLD) sentences.push("The log has earlier changes.");
  return { text: sentences.join(" "), onClose };
}

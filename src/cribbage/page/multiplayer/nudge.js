/** A reminder for whoever is waited for, sent through the player's own messages. */

import { post } from "../api.js";
import { isGuest } from "../lib/occupants.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** @import { Action, Controls } from "../table/types.js" */
/** @import { Link, View } from "../wire.js" */

/** Someone who is at the table is only thinking, until this long has gone by. */
const THINKING_MS = 60_000;

/** The other people who hold up the table. @param {View} view */
export function awaitedGuests({ seat, seats, over, legal, rematch }) {
  const asked = over && rematch?.ready.includes(seat);
  return seats.filter(
    (one, at) =>
      isGuest(one) && (asked ? rematch?.awaited.includes(at) : one.waiting && !legal.length),
  );
}

/** It says nothing of the cards, since anyone may read it. @param {View} view */
export function reminderOf(view) {
  const names = awaitedGuests(view).map(({ name }) => name);
  const words = view.over ? "another game of cribbage?" : "it is your turn at cribbage.";
  return `${names.join(" and ")}, ${words}`;
}

/** @param {string} id @returns {Promise<Link>} */
export const linkToGame = (id) => post("/api/links", { path: `/game/${id}` });

/** @param {View} view @returns {Promise<boolean>} whether the device's share sheet was shown */
async function share(view) {
  if (!("share" in navigator)) return false;
  try {
    const { url, travels } = await linkToGame(view.id);
    if (travels) await navigator.share({ text: reminderOf(view), url });
    return travels;
  } catch (error) {
    // The sheet was closed without sending.
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** @param {View} view @param {Controls} controls @returns {Action | false} */
export function useNudge(view, controls) {
  const moment = `${view.events.length} ${view.turn}`;
  const [longAt, setLongAt] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setLongAt(moment), THINKING_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  const wanted = awaitedGuests(view).some(({ present }) => !present || longAt === moment);
  const run = async () => (await share(view)) || controls.open("nudge");
  return wanted && { label: "Nudge", icon: "share", run };
}

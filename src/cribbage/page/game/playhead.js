/** How far the telling has got. It is remembered, so a reload comes back to the very same entry. */

import { recallFor, rememberFor } from "../lib/storage.js";
import { tempo } from "../lib/tempo.js";
import { useLayoutEffect, useReducer, useRef } from "../vendor/hooks.js";
import { entriesBeforeSitting, holdBetween, isMoveOf, restBetween } from "./timeline.js";

/** @import { Entry } from "./types.js" */
/** @import { View } from "../wire.js" */

/** @param {View} view @param {Entry[]} entries */
function bookmark(view, entries) {
  const told = recallFor("told", view.id, /** @type {number | null} */ (null));
  const known = Math.max(
    entries.findLastIndex(isMoveOf(view.seat)) + 1,
    entriesBeforeSitting(view),
  );
  if (told !== null) return Math.max(told, known);
  return view.over ? entries.length : known;
}

/**
 * @param {View} view
 * @param {Entry[]} entries
 * @param {(told: number) => boolean} isPaused whether something else wants the telling to wait there
 */
export function usePlayhead(view, entries, isPaused) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  const isYourMove = isMoveOf(view.seat);
  const place = useRef(-1);
  if (place.current < 0) place.current = bookmark(view, entries);

  /** @param {number} at */
  const waitsAt = (at) =>
    at >= entries.length || holdBetween(entries[at - 1], entries[at]) !== null || isPaused(at);

  /** @param {number} at */
  function nextWait(at) {
    let wait = at;
    while (!waitsAt(wait)) wait += 1;
    return wait;
  }

  /** @param {number} at */
  function goTo(at) {
    place.current = at;
    redraw(null);
  }

  // Nobody waits to be told their own move, whether they made it in this tab or in another.
  const caughtUp = Math.max(place.current, entries.findLastIndex(isYourMove) + 1);
  const reached = Math.min(caughtUp, entries.length);
  const waited = useRef(false);
  // Another's discard must not take the cards from under the fingers of one who is choosing theirs.
  const slipsIn =
    waited.current && reached === entries.length - 1 && entries[reached].type === "discarded";
  const told = tempo() && !slipsIn ? reached : nextWait(reached);
  const telling = !waitsAt(told);

  const toldAt = useRef(0);
  useLayoutEffect(() => {
    place.current = told;
    toldAt.current = performance.now();
    rememberFor("told", view.id, told);
  }, [told]);

  // An entry that the player's move has only just brought is told without a rest, and time spent
  // waiting for another's move is rest enough.
  useLayoutEffect(() => {
    const answersYou = waited.current && !isYourMove(entries[told - 1]);
    waited.current = !telling;
    if (!telling) return;
    const rest = answersYou ? 0 : restBetween(entries[told - 1], entries[told]);
    const left = rest * tempo() - (performance.now() - toldAt.current);
    const timer = setTimeout(() => place.current === told && goTo(told + 1), left);
    return () => clearTimeout(timer);
  }, [told, telling]);

  return {
    told,
    telling,
    hold: holdBetween(entries[told - 1], entries[told]),
    skip: () => goTo(nextWait(told)),
    goOn: () => goTo(told + 1),
  };
}

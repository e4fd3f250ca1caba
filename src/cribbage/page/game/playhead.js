/** How far the telling has got. It is remembered, so a reload comes back to the very same beat. */

import { recallFor, rememberFor } from "../lib/storage.js";
import { tempo } from "../lib/tempo.js";
import { useLayoutEffect, useReducer, useRef } from "../vendor/hooks.js";
import { holdBetween, isMoveOf, restBetween } from "./beats.js";

/** @import { Beat } from "./types.js" */
/** @import { View } from "../wire.js" */

/** @param {View} view @param {Beat[]} beats */
function bookmark(view, beats) {
  const told = recallFor("told", view.id, /** @type {number | null} */ (null));
  const yourLatest = beats.findLastIndex(isMoveOf(view.seat)) + 1;
  if (told !== null) return Math.max(told, yourLatest);
  return view.over ? beats.length : yourLatest;
}

/**
 * @param {View} view
 * @param {Beat[]} beats
 * @param {(told: number) => boolean} isPaused whether something else wants the telling to wait there
 */
export function usePlayhead(view, beats, isPaused) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  const isYourMove = isMoveOf(view.seat);
  const place = useRef(-1);
  if (place.current < 0) place.current = bookmark(view, beats);

  /** @param {number} at */
  const waitsAt = (at) =>
    at >= beats.length || holdBetween(beats[at - 1], beats[at]) !== null || isPaused(at);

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
  const caughtUp = Math.max(place.current, beats.findLastIndex(isYourMove) + 1);
  const reached = Math.min(caughtUp, beats.length);
  const waited = useRef(false);
  // Another's discard must not take the cards from under the fingers of one who is choosing theirs.
  const slipsIn =
    waited.current && reached === beats.length - 1 && beats[reached].type === "discarded";
  const told = tempo() && !slipsIn ? reached : nextWait(reached);
  const telling = !waitsAt(told);

  const toldAt = useRef(0);
  useLayoutEffect(() => {
    place.current = told;
    toldAt.current = performance.now();
    rememberFor("told", view.id, told);
  }, [told]);

  // A beat that the player's move has only just brought is told without a rest, and time spent
  // waiting for another's move is rest enough.
  useLayoutEffect(() => {
    const answersYou = waited.current && !isYourMove(beats[told - 1]);
    waited.current = !telling;
    if (!telling) return;
    const rest = answersYou ? 0 : restBetween(beats[told - 1], beats[told]);
    const left = rest * tempo() - (performance.now() - toldAt.current);
    const timer = setTimeout(() => place.current === told && goTo(told + 1), left);
    return () => clearTimeout(timer);
  }, [told, telling]);

  return {
    told,
    telling,
    hold: holdBetween(beats[told - 1], beats[told]),
    skip: () => goTo(nextWait(told)),
    goOn: () => goTo(told + 1),
  };
}

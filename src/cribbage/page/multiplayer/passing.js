/** Pass and play: a hand is on the screen only while its owner has the device. */

import { isShared } from "../lib/occupants.js";
import { aboutName } from "../ui/name.js";
import { useMemo, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Action, Interlude } from "../table/types.js" */
/** @import { GameEvent, View } from "../wire.js" */

/**
 * The log is for everyone, so it never speaks of a hand.
 * @param {GameEvent} event
 * @param {boolean} hidden whether the cards go too
 * @returns {GameEvent}
 */
function redacted(event, hidden) {
  if (event.type !== "dealt" && event.type !== "discarded") return event;
  return { ...event, text: "", words: [], cards: hidden ? [] : event.cards };
}

/** @param {string} name @param {() => void} run @returns {Interlude} */
function passTo(name, run) {
  const screen = h(
    "div",
    { class: "screen" },
    h("h2", null, aboutName("Pass to ", name)),
    h("p", null, "The cards stay hidden until then."),
  );
  return {
    waitingFor: "pass",
    prompt: `Pass to ${name}.`,
    hand: h("div", { class: "hand-row" }, screen),
    main: { label: "Show my cards", run, guarded: true },
  };
}

/** @param {View} view from the seat that is to move */
export function usePassing(view) {
  // One player holds the device until anyone else is waited for, or until the show, which all read.
  const holding = useRef({ of: "", number: 0 });
  const of = `${view.deal} ${view.seat} ${view.legal.length > 0}`;
  if (holding.current.of !== of) holding.current = { of, number: holding.current.number + 1 };
  const [shownIn, show] = useState(0);

  const shared = isShared(view);
  // A last card that must be laid now is no secret.
  const forced = view.hand.length === 1 && view.options.length === 1;
  const hidden = shared && !forced && shownIn !== holding.current.number;
  const events = useMemo(
    () => (shared ? view.events.map((event) => redacted(event, hidden)) : view.events),
    [view.events, hidden],
  );
  const needsCards = hidden && view.options.length > 0;
  return {
    view: { ...view, events },
    viewpoint: `${view.seat} ${hidden}`,
    /** @type {Action | false} */
    hide: shared && !hidden && !forced && { label: "Hide", icon: "cards", run: () => show(0) },
    screen: needsCards
      ? passTo(view.seats[view.seat].name, () => show(holding.current.number))
      : null,
  };
}

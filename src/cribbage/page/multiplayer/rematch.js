/** The last screen between people: the tally with this person, and who is ready for more. */

import { get } from "../api.js";
import { nextGameName } from "../game/match.js";
import { isGuest } from "../lib/occupants.js";
import { namesOf } from "../study/parts/words.js";
import { aboutName } from "../ui/name.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Action, Controls } from "../table/types.js" */
/** @import { Opponent, Sitter, View } from "../wire.js" */

/** @param {View} view @param {boolean} wanted */
function useTally(view, wanted) {
  const [tally, setTally] = useState(/** @type {Opponent | undefined} */ (undefined));
  useEffect(() => {
    // The screen is whole without it.
    if (wanted)
      get(`/api/opponents?game=${view.id}`).then(
        ({ opponents }) => setTally(opponents?.[0]),
        () => {},
      );
  }, [wanted]);
  return tally;
}

/**
 * @param {View} view
 * @param {Controls} controls
 * @param {boolean} occupied whether the player is in the middle of something, and not to be moved
 */
export function useRematch(view, controls, occupied) {
  const { ready = [], game: next } = view.rematch ?? {};
  const guests = view.seats.filter(isGuest);
  const tally = useTally(view, Boolean(view.winner && guests.length && view.seats.length === 2));
  const asked = ready.includes(view.seat);

  // Whoever was seen to be waiting goes on. One who comes back to look at an old game stays.
  const waited = useRef(false);
  useEffect(() => {
    if (asked && !next) waited.current = true;
    if (!(next && waited.current) || occupied) return;
    waited.current = false;
    controls.rematch();
  }, [asked, next, occupied]);

  if (!guests.length) return {};
  /** @param {Sitter} guest */
  const isReady = (guest) => ready.includes(view.seats.indexOf(guest));
  /** @returns {Action} */
  function again() {
    if (next) return { label: "Go to the next game", run: controls.rematch };
    const [late, ...more] = guests.filter((guest) => !isReady(guest));
    if (!asked || !late) return { label: nextGameName(view), run: controls.rematch };
    return {
      label: more.length ? "Waiting for the others…" : aboutName("Waiting for ", late.name, "…"),
    };
  }

  const keen = guests.filter(isReady);
  const readiness = asked
    ? "You are ready to play again."
    : [namesOf(keen), ` ${keen.length > 1 ? "are" : "is"} ready to play again.`];
  return {
    again: again(),
    afterword: [
      tally &&
        h(
          "p",
          { class: "afterword" },
          `In all: you ${tally.wins}, `,
          namesOf(guests),
          ` ${tally.games - tally.wins}.`,
        ),
      h("p", { class: "afterword strong", role: "status" }, ready.length > 0 && !next && readiness),
    ],
  };
}

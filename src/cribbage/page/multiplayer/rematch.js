/** The last screen between people: the tally with this person, and who is ready for more. */

import { get } from "../api.js";
import { nextGameName } from "../game/match.js";
import { address } from "../lib/addresses.js";
import { isGuest } from "../lib/occupants.js";
import { namesOf } from "../study/parts/words.js";
import { setUpOf } from "../table/ending.js";
import { aboutName } from "../ui/name.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { guestsWho, stageOf } from "./next-game.js";

/** @import { Session } from "../game/session.js" */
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

/** "Bob is", "Bob and Cy are". @param {Sitter[]} people @param {string} one @param {string} many */
const said = (people, one, many) =>
  people.length > 0 && [namesOf(people), people.length > 1 ? many : one];

/** @param {View} view */
function readiness(view) {
  const out = guestsWho(view, "declined");
  const missing = said(out, " is not playing on. ", " are not playing on. ");
  switch (stageOf(view)) {
    case "dealt":
      return null;
    case "without-you":
      return "The next game was dealt without you.";
    case "off":
      return [namesOf(out), " has left the table, so there is no next game."];
    case "declined":
      return "You have left the table, but can still change your mind.";
    case "asked":
      return [missing, "You are ready to play again."];
    default:
      return [
        missing,
        said(guestsWho(view, "ready"), " is ready to play again.", " are ready to play again."),
      ];
  }
}

/** @param {View} view @param {Controls} controls @returns {Action} */
function wayOn(view, controls) {
  const stage = stageOf(view);
  const invite = view.rematch?.invite;
  const [late, ...more] = guestsWho(view, "awaited");
  if (stage === "dealt") return { label: "Go to the next game", run: controls.rematch };
  if (invite)
    return { label: "Go to their table", run: () => location.assign(address(`/join/${invite}`)) };
  if (stage === "without-you" || stage === "off")
    return { label: "New game", run: () => controls.open(setUpOf(view)) };
  if (stage !== "asked" || !late) return { label: nextGameName(view), run: controls.rematch };
  return {
    label: more.length ? "Waiting for the others…" : aboutName("Waiting for ", late.name, "…"),
  };
}

/**
 * @param {View} view
 * @param {Controls} controls
 * @param {Session} session
 * @param {boolean} occupied whether the player is in the middle of something, and not to be moved
 */
export function useRematch(view, controls, session, occupied) {
  const guests = view.seats.filter(isGuest);
  const tally = useTally(view, Boolean(view.winner && guests.length && view.seats.length === 2));
  const stage = stageOf(view);

  // Whoever was seen to be waiting goes on. One who comes back to look at an old game stays.
  const waited = useRef(false);
  useEffect(() => {
    if (stage !== "dealt") waited.current = stage === "asked";
    else if (waited.current && !occupied) {
      waited.current = false;
      controls.rematch();
    }
  }, [stage, occupied]);

  if (!guests.length) return {};
  return {
    again: wayOn(view, controls),
    refusal: stage === "asked" && { label: "Take it back", run: () => session.takeBackRematch() },
    afterword: [
      tally &&
        h(
          "p",
          { class: "afterword" },
          `In all: you ${tally.wins}, `,
          namesOf(guests),
          ` ${tally.games - tally.wins}.`,
        ),
      h("p", { class: "afterword strong", role: "status" }, readiness(view)),
    ],
  };
}

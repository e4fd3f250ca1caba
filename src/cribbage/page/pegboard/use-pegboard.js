/** The board's log in a component, and all that can be done to it. */

import { now } from "../lib/calendar.js";
import { settings } from "../lib/settings.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { added, begun, continued, gameOn, renamed, undone } from "./log.js";
import { newId, savedLog, saveLog } from "./saved.js";
import { cleanName, nameOf, standingOf } from "./words.js";

/** @import { Entry, Peg, Terms } from "./log.js" */

/** @typedef {ReturnType<typeof usePegboard>["actions"]} Actions */

/** A first visit finds a board that is ready to peg on. */
function openLog() {
  const log = savedLog();
  if (log.length) return log;
  const names = [cleanName(settings().name), ""];
  return begun([], { names, target: 121, match: null, dealer: 0 }, newId());
}

export function usePegboard() {
  const [state, setState] = useState(() => ({ log: openLog(), said: "", saved: true }));
  useEffect(() => {
    const look = () => setState((state) => ({ ...state, log: openLog() }));
    addEventListener("storage", look);
    // A page that comes back by Back has slept through any change.
    addEventListener("pageshow", look);
    return () => {
      removeEventListener("storage", look);
      removeEventListener("pageshow", look);
    };
  }, []);

  /** @param {(log: Entry[]) => Entry[]} edit @param {string} [words] for a screen reader */
  function change(edit, words = "") {
    const before = openLog();
    const log = edit(before);
    if (log === before) return;
    setState({ log, saved: saveLog(before, log), said: `${words} ${standingOf(gameOn(log))}` });
  }

  const actions = {
    /** @param {number} side @param {number} points @param {Pick<Peg, "why" | "crib">} [counted] */
    peg(side, points, counted) {
      const words = `${nameOf(gameOn(state.log), side)} pegs ${points}.`;
      change((log) => added(log, { type: "peg", side, points, time: now(), ...counted }), words);
    },
    /** @param {number} side */
    moveCrib: (side) => change((log) => added(log, { type: "crib", side })),
    /** @param {number} peg */
    strike: (peg) => change((log) => added(log, { type: "strike", peg }), "Taken out."),
    undo: () => change(undone, "Undone."),
    next: () => change((log) => continued(log, newId()), "A new game."),
    /** @param {Terms} terms */
    begin: (terms) => change((log) => begun(log, terms, newId()), "A new game."),
    /** @param {string[]} names */
    rename: (names) => change((log) => renamed(log, names)),
  };
  return { ...state, actions };
}

/** Digits and then Enter peg for the side that has the focus, arrows change sides, and U undoes. */

import { useLayoutEffect, useState } from "../vendor/hooks.js";
import { POINTS } from "./pad.js";

/** @import { Game } from "./log.js" */
/** @import { Actions } from "./use-pegboard.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };
const NOTHING = { side: 0, points: 0 };

/** On the side itself and not on a key, so that a second Enter pegs nothing. @param {number} side */
const focusOn = (side) =>
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-side="${side}"]`))?.focus();

/** @param {Game} game @param {Actions} actions @returns what has been typed, and not yet pegged */
export function useKeyboard({ names, winner, lines }, actions) {
  const [typed, setTyped] = useState(NOTHING);

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const { key, ctrlKey, metaKey, altKey, repeat } = event;
      if (document.querySelector("dialog") || altKey || repeat) return;
      const pad = /** @type {HTMLElement | null} */ (
        document.activeElement?.closest("[data-side]")
      );
      const side = Number(pad?.dataset.side ?? 0);
      setTyped(NOTHING);
      if (ctrlKey || metaKey ? key === "z" : key.toLowerCase() === "u") actions.undo();
      else if (ctrlKey || metaKey) return;
      else if (key in STEPS) focusOn((side + STEPS[key] + names.length) % names.length);
      else if (key === "Enter" && typed.points) actions.peg(typed.side, typed.points);
      else if (/^\d$/.test(key) && winner === null) {
        const longer = typed.points * 10 + Number(key);
        setTyped({ side, points: POINTS.includes(longer) ? longer : Number(key) });
        focusOn(side);
      } else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  useLayoutEffect(() => setTyped(NOTHING), [lines.length]);
  // The keys go when a game ends, and the focus must not go with them.
  useLayoutEffect(() => {
    if (winner !== null && document.activeElement === document.body) focusOn(winner);
  }, [winner]);
  return typed;
}

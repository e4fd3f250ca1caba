/** Where a player enters their own count. Each key is a whole count, so a second key corrects the first. */

import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

const TEN = 10;

/** @param {number} count */
const tensOf = (count) => count - (count % TEN);

/**
 * @param {object} props
 * @param {number | null} props.claim
 * @param {number[]} props.counts those that may be claimed
 * @param {(claim: number | null) => void} props.onChange
 */
export function Keypad({ claim, counts, onChange }) {
  const [tens, setTens] = useState(tensOf(claim ?? 0));
  const keys = useRef(/** @type {HTMLElement | null} */ (null));

  /** @param {number | null} count */
  function enter(count) {
    onChange(count);
    setTens(tensOf(count ?? 0));
  }

  // A keyboard's digits join, as in any field. One that would make too much begins a new number.
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function type({ key, target, repeat, ctrlKey, metaKey, altKey }) {
      if (repeat || ctrlKey || metaKey || altKey) return;
      const sheet = keys.current?.closest("dialog");
      if (/** @type {Element} */ (target).closest("dialog") !== sheet) return;
      if (key === "Backspace") return enter(null);
      if (!/^\d$/.test(key)) return;
      const longer = (claim ?? 0) * TEN + Number(key);
      enter(counts.includes(longer) ? longer : Number(key));
      const main = sheet?.querySelector(".primary") ?? document.querySelector(".action.main");
      /** @type {HTMLElement | null} */ (main)?.focus();
    }
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  });

  /** @param {number} from */
  function turn(from) {
    onChange(null);
    setTens(from);
  }

  return h(
    "div",
    { ref: keys, class: "keypad", role: "group", "aria-label": "Your count" },
    h(Keys, { counts, tens, chosen: claim, onPick: enter, onTurn: turn }),
    h("output", { class: "visually-hidden" }, claim),
  );
}

/**
 * A key for each of ten counts, and one that turns to each other ten.
 * @param {object} props
 * @param {number[]} props.counts lowest first
 * @param {number} props.tens where the ten on show begin
 * @param {number | null} [props.chosen] for keys that stay down
 * @param {(count: number) => void} props.onPick
 * @param {(tens: number) => void} props.onTurn
 */
export function Keys({ counts, tens, chosen, onPick, onTurn }) {
  const startOf = (/** @type {number} */ count) => counts[0] + tensOf(count - counts[0]);

  /** @param {number} count */
  const countKey = (count) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        // A key that stays down does no harm if it is pressed twice. One that pegs does.
        ...(chosen !== undefined && { "aria-pressed": count === chosen, "data-repeats": true }),
        onClick: () => onPick(count),
      },
      count,
    );

  /** @param {number} from */
  const tensKey = (from) =>
    h(
      "button",
      { type: "button", class: "button tens", "data-guarded": true, onClick: () => onTurn(from) },
      `${from}–${Math.min(from + TEN - 1, Math.max(...counts))}`,
    );

  return [
    counts.filter((count) => startOf(count) === tens).map(countKey),
    [...new Set(counts.map(startOf))].filter((from) => from !== tens).map(tensKey),
  ];
}

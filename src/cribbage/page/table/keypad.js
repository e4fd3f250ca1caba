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

  /** @param {number} count */
  const countKey = (count) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        "aria-pressed": count === claim,
        "data-repeats": true,
        onClick: () => enter(count),
      },
      count,
    );

  /** @param {number} from */
  function tensKey(from) {
    const onClick = () => {
      onChange(null);
      setTens(from);
    };
    return h(
      "button",
      { type: "button", class: "button tens", "data-guarded": true, onClick },
      `${from}–${from + TEN - 1}`,
    );
  }

  return h(
    "div",
    { ref: keys, class: "keypad", role: "group", "aria-label": "Your count" },
    counts.filter((count) => tensOf(count) === tens).map(countKey),
    [...new Set(counts.map(tensOf))].filter((from) => from !== tens).map(tensKey),
    h("output", { class: "visually-hidden" }, claim),
  );
}

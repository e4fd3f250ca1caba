/** Where a player enters their own count. */

import { h } from "../vendor/preact.js";

/**
 * @param {object} props
 * @param {number | null} props.claim
 * @param {string[]} props.legal
 * @param {(claim: number | null) => void} props.onChange
 */
export function Keypad({ claim, legal, onChange }) {
  /** A digit that would make too much begins a new number. @param {number} digit */
  function press(digit) {
    const longer = (claim ?? 0) * 10 + digit;
    onChange(legal.includes(`claim ${longer}`) ? longer : digit);
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {() => void} onClick
   */
  const button = (key, label, onClick) =>
    h("button", { type: "button", class: `button key-${key}`, "data-key": key, onClick }, label);

  return h(
    "div",
    { class: "keypad", role: "group", "aria-label": "Your count", "data-repeats": true },
    [..."1234567890"].map((digit) => button(digit, digit, () => press(Number(digit)))),
    button("Backspace", "Clear", () => onChange(null)),
    h("output", { class: "visually-hidden" }, claim),
  );
}

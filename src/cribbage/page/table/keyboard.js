/** The table from the keyboard: arrows and digits, and focus that is never lost. */

import { useLayoutEffect, useRef } from "../vendor/hooks.js";

/** @param {string} selector @returns {HTMLElement[]} */
const all = (selector) =>
  [...document.querySelectorAll(selector)].map((one) => /** @type {HTMLElement} */ (one));

const MAIN_ACTION = ".action.main";
const PLAYABLE_CARD = '.hand button[aria-disabled="false"]';
const OUTCOME = ".result header";

// The table moves focus by itself, and browsers would ring it even for a player who only taps.
addEventListener("keydown", () => document.documentElement.classList.add("typing"), true);
addEventListener("pointerdown", () => document.documentElement.classList.remove("typing"), true);

/** @param {number} step */
function moveAlongHand(step) {
  const cards = all(".hand button");
  const at = cards.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  cards.at(at < 0 ? Math.min(step, 0) : (at + step) % cards.length)?.focus();
}

/** @type {Record<string, () => void>} */
const ARROWS = {
  ArrowLeft: () => moveAlongHand(-1),
  ArrowRight: () => moveAlongHand(1),
  ArrowUp: () => all(PLAYABLE_CARD)[0]?.focus(),
  ArrowDown: () => all(MAIN_ACTION)[0].focus(),
};

/** A control takes a key by naming it in `data-key`. @param {KeyboardEvent} event */
export function onTableKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, .side")) return;
  const keyed = all("[data-key]").find((control) => control.dataset.key === event.key);
  if (keyed) {
    keyed.click();
    all(MAIN_ACTION)[0].focus();
  } else if (!target.closest(".dock")) {
    ARROWS[event.key]?.();
  }
}

/**
 * Moves focus to what is wanted next, when it has nowhere to be or has been left on a spent
 * control. It is never put where one more Enter would lay a card or begin another game.
 * @param {{current: HTMLElement | null}} mat
 * @param {string} waitingFor
 */
export function useKeptFocus(mat, waitingFor) {
  const before = useRef(waitingFor);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const lost = !focused || focused.matches("body, .table");
    const [outcome] = all(OUTCOME);
    const spent = focused?.matches(
      outcome
        ? MAIN_ACTION
        : `${MAIN_ACTION}[aria-disabled="true"], .hand :is([aria-disabled="true"], [data-final])`,
    );
    const changed = before.current !== waitingFor;
    before.current = waitingFor;
    if (!mat.current || !(lost || (spent && changed))) return;
    const [card] = all(`${PLAYABLE_CARD}:not([data-final])`);
    (outcome ?? card ?? all(MAIN_ACTION)[0]).focus({ preventScroll: true });
  });
}

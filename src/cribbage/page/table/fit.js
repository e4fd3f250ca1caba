/** Nothing on the table scrolls, so what would overflow is packed tighter, a step at a time. */

import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";

/**
 * A table that is wider than its heading is told how far to shrink. No style sheet can know, as
 * Safari's text size enlarges even a font that is sized from the window.
 * @param {HTMLElement} box
 */
function narrowTable(box) {
  const table = /** @type {HTMLElement | null} */ (box.querySelector("header ~ table"));
  const room = box.querySelector("header")?.offsetWidth ?? 0;
  for (let share = 1; table && share > 0.5; share -= 0.05) {
    table.style.setProperty("--narrowed", String(share));
    if (table.offsetWidth <= room + 1) return;
  }
}

/** @param {HTMLElement} box */
function overflows(box) {
  narrowTable(box);
  // Layout heights, because cards on their way in would count as overflow.
  const contents = /** @type {HTMLElement} */ (box.firstElementChild);
  return contents.offsetHeight > box.clientHeight;
}

/** While this stays the same, what fitted still does. @param {HTMLElement} box */
const stateOf = ({ clientWidth, clientHeight, firstElementChild, textContent }) =>
  [clientWidth, clientHeight, firstElementChild?.clientHeight, textContent].join();

/**
 * Names in the box's `data-fit` as many of `steps` as its one child needs. The style sheet says
 * what each does.
 * @param {string[]} steps
 * @returns {[{current: HTMLDivElement | null}, string[]]} a ref for the box, and the steps taken
 */
export function useFit(steps) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [needed, setNeeded] = useState(0);
  const fitted = useRef("");

  function fit() {
    const box = ref.current;
    if (!box) return;
    let taken = 0;
    box.dataset.fit = "";
    while (taken < steps.length && overflows(box)) {
      taken += 1;
      box.dataset.fit = steps.slice(0, taken).join(" ");
    }
    fitted.current = stateOf(box);
    setNeeded(taken);
  }

  // Each step tried is a layout, and the table is often drawn again with no change here.
  useLayoutEffect(() => {
    if (ref.current && stateOf(ref.current) !== fitted.current) fit();
  });
  useEffect(() => {
    if (document.fonts.status === "loading") document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return [ref, steps.slice(0, needed)];
}

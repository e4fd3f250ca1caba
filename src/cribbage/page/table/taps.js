/** While the table is telling, a press hurries it and does nothing else. */

import { useRef } from "../vendor/hooks.js";
import { finishMotion } from "./motion.js";

/**
 * Handlers for the table's root.
 * @param {(() => void) | false | undefined} skip
 */
export function useHurry(skip) {
  const cameDownWhileTelling = useRef(false);
  return {
    onPointerDownCapture() {
      cameDownWhileTelling.current = Boolean(skip);
    },

    /** @param {MouseEvent} click */
    onClickCapture(click) {
      const target = /** @type {Element} */ (click.target);
      if (target.closest(".tools, [data-repeats]")) return;
      finishMotion();
      if (skip || (click.detail > 0 && cameDownWhileTelling.current)) click.stopPropagation();
      if (!skip) return;
      skip();
      requestAnimationFrame(finishMotion);
    },
  };
}

/** A tap does one thing, and only the thing that was there when the finger came down. */

import { useRef } from "../vendor/hooks.js";
import { finishMotion } from "./motion.js";

const DOUBLE_TAP_MS = 300;
const FINGER_PX = 24;

/**
 * Handlers for the table's root. Mark with `data-repeats` whatever is meant to be tapped in quick
 * succession.
 * @param {(() => void) | false | undefined} skip
 */
export function useTapGuard(skip) {
  const lastTap = useRef({ time: -DOUBLE_TAP_MS, x: 0, y: 0 });
  const cameDownWhileTelling = useRef(false);

  /** @param {MouseEvent} tap */
  function isEcho(tap) {
    const { time, x, y } = lastTap.current;
    lastTap.current = { time: tap.timeStamp, x: tap.clientX, y: tap.clientY };
    const near = Math.hypot(tap.clientX - x, tap.clientY - y) < FINGER_PX;
    return near && tap.timeStamp - time < DOUBLE_TAP_MS;
  }

  return {
    onPointerDownCapture() {
      cameDownWhileTelling.current = Boolean(skip);
    },

    /** @param {MouseEvent} click */
    onClickCapture(click) {
      const target = /** @type {Element} */ (click.target);
      if (target.closest(".tools, [data-repeats]")) return;
      const byPointer = click.detail > 0;
      if (byPointer && isEcho(click)) return click.stopPropagation();
      finishMotion();
      if (skip || (byPointer && cameDownWhileTelling.current)) click.stopPropagation();
      if (!skip) return;
      skip();
      requestAnimationFrame(finishMotion);
    },
  };
}

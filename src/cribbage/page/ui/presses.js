/**
 * One press acts once, anywhere on the page. The second half of a double tap, of Enter twice or of
 * a key held down is an echo: it would land on whatever the first half had put there.
 * Mark with `data-repeats` whatever is meant to be pressed in quick succession.
 */

const ECHO_MS = 350;
const FINGER_PX = 24;
const REPEATING = "[data-repeats], label, input, textarea";

/** @typedef {{time: number, key: string, x: number, y: number, within: Element | null}} Press */

/** @param {Press} first @param {Press} second */
function isEcho(first, second) {
  if (second.within && second.within === first.within) return false;
  const near = Math.hypot(second.x - first.x, second.y - first.y) < FINGER_PX;
  return (
    second.key === first.key && (second.key !== "" || near) && second.time - first.time < ECHO_MS
  );
}

export function ignoreEchoes() {
  /** @type {Press | null} */
  let last = null;
  /** The key that is down, and whether it has yet to press anything. */
  let down = { key: "", unspent: false, repeating: false };

  /** @param {KeyboardEvent} event */
  function onKeyDown({ key, repeat }) {
    if (key !== last?.key) last = null;
    down = { key, unspent: !repeat || down.unspent, repeating: repeat };
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    const key = click.detail ? "" : down.key;
    const held = key !== "" && down.repeating && !down.unspent;
    down = { key: "", unspent: false, repeating: false };
    // A screen reader's press, or a script's, is never an accident.
    if (!click.detail && !key) return;
    const within = /** @type {Element} */ (click.target).closest(REPEATING);
    const press = { time: click.timeStamp, key, x: click.clientX, y: click.clientY, within };
    const echo = held || (last !== null && isEcho(last, press));
    last = echo && last ? { ...last, time: press.time } : press;
    if (!echo) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  }

  addEventListener("keydown", onKeyDown, true);
  // Whoever has written something since means to press again.
  addEventListener(
    "beforeinput",
    () => {
      last = null;
    },
    true,
  );
  addEventListener("click", onClick, true);
}

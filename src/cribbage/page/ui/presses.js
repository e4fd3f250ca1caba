/**
 * One press acts once, anywhere on the page. The second half of a double tap, of Enter twice or of
 * a key held down is an echo: it would land on whatever the first half had put there.
 * Mark with `data-repeats` whatever is meant to be pressed in quick succession, and with
 * `data-guarded` a control that takes another's place and must not be pressed in its stead.
 */

const ECHO_MS = 350;
const GUARDED_MS = 1200;
const FINGER_PX = 24;
const REPEATING = "[data-repeats], label, input, textarea";
const NO_KEY = { key: "", unspent: false, repeating: false };

/**
 * @typedef {object} Press
 * @property {number} time
 * @property {string} key
 * @property {number} x
 * @property {number} y
 * @property {Element | null} button
 * @property {Element | null} within what may be pressed again at once
 */

/** @param {Press} first @param {Press} second */
function isEcho(first, second) {
  if (second.key !== first.key || (second.within && second.within === first.within)) return false;
  const near = second.key !== "" || Math.hypot(second.x - first.x, second.y - first.y) < FINGER_PX;
  const gap = second.time - first.time;
  if (!second.button?.matches("[data-guarded]")) return near && gap < ECHO_MS;
  return (near || second.button === first.button) && gap < GUARDED_MS;
}

/** The browser passes a label's click on to its control, so the two are one. @param {Element} target */
function repeatingAround(target) {
  const found = target.closest(REPEATING);
  return found instanceof HTMLLabelElement ? found.control : found;
}

export function ignoreEchoes() {
  /** @type {Press | null} */
  let last = null;
  /** The key that is down, and whether it has yet to press anything. */
  let down = NO_KEY;

  /** @param {KeyboardEvent} event */
  function onKeyDown({ key, repeat }) {
    if (key !== last?.key) last = null;
    down = { key, unspent: !repeat || down.unspent, repeating: repeat };
  }

  /** Only the space bar presses as it is let go. @param {KeyboardEvent} event */
  function onKeyUp({ key }) {
    if (key === down.key && key !== " ") down = NO_KEY;
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    const key = click.detail ? "" : down.key;
    const held = key !== "" && down.repeating && !down.unspent;
    down = NO_KEY;
    // A screen reader's press, or a script's, is never an accident.
    if (!click.detail && !key) return;
    const target = /** @type {Element} */ (click.target);
    const [button, within] = [target.closest("button"), repeatingAround(target)];
    const press = {
      time: click.timeStamp,
      key,
      x: click.clientX,
      y: click.clientY,
      button,
      within,
    };
    const echo = held || (last !== null && isEcho(last, press));
    last = echo && last ? { ...last, time: press.time } : press;
    if (!echo) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  }

  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", onKeyUp, true);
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

/** Cards travel from where they were drawn to where they are drawn now. */

import { motionMs } from "../lib/tempo.js";
import { Component } from "../vendor/preact.js";

const TRAVEL_MS = 340;
const STAGGER_MS = 45;

export function finishMotion() {
  for (const animation of document.getAnimations()) animation.finish();
}

/** @typedef {{element: HTMLElement, box: DOMRect, face: string | undefined}} Sighting */

/** @returns {Map<string, Sighting>} everything with a travelling name, and where it is */
function survey() {
  const sightings = new Map();
  for (const element of document.querySelectorAll("[data-travels]")) {
    if (!(element instanceof HTMLElement)) continue;
    const box = element.getBoundingClientRect();
    const { travels, card } = element.dataset;
    if (box.width) sightings.set(travels, { element, box, face: card });
  }
  return sightings;
}

/**
 * @param {Sighting} from
 * @param {Sighting} to
 * @param {number} delay
 * @returns {boolean} whether it moves
 */
function travel(from, to, delay) {
  const across = from.box.x + from.box.width / 2 - to.box.x - to.box.width / 2;
  const down = from.box.y + from.box.height / 2 - to.box.y - to.box.height / 2;
  const turnsUp = !from.face && to.face;
  // A card on the score pad stays with the words beside it when the pad is rearranged.
  const pinned = from.element === to.element && to.element.closest(".pad");
  if (!turnsUp && (pinned || Math.hypot(across, down) < 1)) return false;
  const scale = from.box.height / to.box.height;
  const start = `translate(${across}px, ${down}px) scale(${turnsUp ? 0 : scale}, ${scale})`;
  // Added to any journey under way, which then ends smoothly at the new place.
  to.element.animate([{ transform: start }, { transform: "translate(0, 0) scale(1, 1)" }], {
    duration: motionMs(TRAVEL_MS),
    delay: motionMs(delay),
    easing: "cubic-bezier(0.25, 0.7, 0.25, 1)",
    fill: "backwards",
    composite: to.element.getAnimations().length ? "add" : "replace",
  });
  return true;
}

/** Watches all that is drawn within it. Only a class can look before each drawing. */
export class Travelling extends Component {
  /** @param {{viewpoint?: string}} before */
  getSnapshotBeforeUpdate({ viewpoint }) {
    return motionMs(TRAVEL_MS) && viewpoint === this.props.viewpoint ? survey() : null;
  }

  /**
   * @param {unknown} _props
   * @param {unknown} _state
   * @param {Map<string, Sighting> | null} before
   */
  componentDidUpdate(_props, _state, before) {
    if (!before) return;
    const after = survey();
    let dealt = 0;
    for (const [name, to] of after) {
      const source = to.element.dataset.from ?? "";
      const from = before.get(name);
      const origin = from ?? before.get(source) ?? after.get(source);
      if (origin && travel(origin, to, from ? 0 : dealt * STAGGER_MS) && !from) dealt += 1;
    }
  }

  render() {
    return this.props.children;
  }
}

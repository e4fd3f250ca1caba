/** A peg, seen from above, that walks to its hole. */

import { motionMs } from "../lib/tempo.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { holesFrom } from "./track.js";

/** @typedef {import("../game/fold.js").Player["look"]} Look */

const HEADS = {
  you: "M-9.5 0a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0z",
  rival: "M0-11.5L11.5 0 0 11.5-11.5 0z",
  third: "M0-11.5L11 8H-11z",
};

/** @param {{look: Look, ringed?: boolean}} props */
function Head({ look, ringed }) {
  return [
    h("path", { class: "peg-shadow", d: HEADS[look] }),
    h("path", { class: "peg-head", d: HEADS[look] }),
    h(
      "circle",
      ringed ? { class: "peg-ring", r: 4 } : { class: "peg-shine", cx: -2, cy: -2.4, r: 2.4 },
    ),
  ];
}

/** The same peg beside a name. @param {{look: Look, ringed?: boolean}} props */
export function PegMark({ look, ringed }) {
  return h(
    "svg",
    { class: `peg-mark ${look}`, viewBox: "-13 -13 26 26", "aria-hidden": true },
    h(Head, { look, ringed }),
  );
}

/**
 * @param {object} props
 * @param {Look} props.look
 * @param {number} props.hole
 * @param {number} props.other the hole of this player's other peg
 * @param {(hole: number) => import("./track.js").Point} props.place
 */
export function Peg({ look, hole, other, place }) {
  const element = useRef(/** @type {SVGGElement | null} */ (null));
  const was = useRef(hole);

  /** @param {number} at */
  function standingIn(at, scale = 1) {
    const [x, y] = place(at);
    return { transform: `translate(${x}px, ${y}px) scale(${scale})` };
  }

  useLayoutEffect(() => {
    const from = was.current;
    was.current = hole;
    if (hole <= from) return;
    const walk = holesFrom(Math.max(other, from), hole).map((at) => standingIn(at, 1.5));
    const steps = [standingIn(from), ...walk, standingIn(hole)];
    element.current?.animate(steps, {
      duration: motionMs(380 + 42 * walk.length),
      easing: "ease-in-out",
    });
  }, [hole]);

  return h(
    "g",
    {
      ref: element,
      class: `peg ${look}`,
      "data-hole": Math.max(hole, 0),
      // An attribute, since Safari would multiply a style's pixels by the page's zoom.
      transform: `translate(${place(hole).join(" ")}) scale(${hole < other ? 0.8 : 1})`,
    },
    h(Head, { look }),
  );
}

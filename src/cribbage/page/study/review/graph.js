/** The chance of winning through a game. It is also a slider, to drag or to step by key. */

import { h } from "../../vendor/preact.js";
import { percent } from "../parts/words.js";
import { isFault } from "./grades.js";
import { across, dealStarts, placeOf, whenOf } from "./moments.js";

/** @import { Point, Review } from "../../wire.js" */

/** @typedef {{review: Review, at: number, go: (at: number) => void}} GraphProps */

/** @param {GraphProps} props */
export function Graph({ review, at, go }) {
  const moments = review.graph;
  const now = placeOf(moments, at);
  const faults = review.decisions.filter((one) => one.seat === review.seat && isFault(one.grade));
  /** @param {number} place */
  const spot = (place) => ({
    left: `${across(moments, place)}%`,
    bottom: `${100 * moments[place].win}%`,
  });
  /**
   * An iPhone drags a slider only by its thumb.
   * @param {PointerEvent & {currentTarget: Element}} event
   */
  function follow({ buttons, clientX, currentTarget }) {
    if (!buttons) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (clientX - left) / width));
    go(moments[Math.round(share * (moments.length - 1))].at);
  }
  return h(
    "div",
    { class: "plot chance-graph", onPointerDown: follow, onPointerMove: follow },
    h(Curve, { moments }),
    faults.map((fault) => h("i", { class: "fault", style: spot(placeOf(moments, fault.at + 1)) })),
    h("i", { class: "needle", style: { left: spot(now).left } }),
    h("i", { class: "bead", style: spot(now) }),
    h("input", {
      type: "range",
      min: 0,
      max: moments.length - 1,
      value: now,
      "aria-label": "Your chance of winning",
      "aria-valuetext": `${whenOf(moments[now])}: ${percent(moments[now].win)}`,
      onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
        go(moments[event.currentTarget.valueAsNumber].at),
    }),
  );
}

/** @param {GraphProps} props */
export function GraphWithChance(props) {
  const moments = props.review.graph;
  const { win } = moments[placeOf(moments, props.at)];
  return h("div", { class: "chance-readout" }, h(Graph, props), percent(win));
}

/** The line, shaded towards an even chance. @param {{moments: Point[]}} props */
function Curve({ moments }) {
  const line = moments
    .map(({ win }, place) => `${across(moments, place)},${100 - 100 * win}`)
    .join(" ");
  /** A nested drawing clips the shading to one half. @param {string} side @param {number} y */
  const half = (side, y) =>
    h(
      "svg",
      { y, width: 100, height: 50, viewBox: `0 ${y} 100 50` },
      h("polygon", { class: side, points: `0,50 ${line} 100,50` }),
    );
  const deals = dealStarts(moments)
    .slice(1)
    .map((place) => `M${across(moments, place)} 0V100`);
  return h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    half("ahead", 0),
    half("behind", 50),
    h("path", { class: "rules", d: `M0 50H100${deals.join("")}` }),
    h("polyline", { points: line }),
  );
}

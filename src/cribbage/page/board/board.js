/** The board. The scores beside it say the same in words, so a screen reader passes it by. */

import { useMemo } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Peg } from "./peg.js";
import { HEIGHT, holesFrom, pathAlong, pathThrough, SHORT_TRACK, trackTo, WIDTH } from "./track.js";

/** @import { Look } from "./peg.js" */
/** @import { Track } from "./track.js" */

/**
 * @typedef {{look: Look, aside: number, pegs: number[], rings?: number[]}} Lane
 * @typedef {Record<number, string>} Lines words for lines across the track, by the hole before
 */

const ACROSS = 18;
const LABEL_RISE = 27;
const SKUNKS = ["skunk", "double skunk"];

/** How far a lane is from the middle of the track, counting from the far one. @param {number} at @param {number} lanes */
export const laneAside = (at, lanes) => ((lanes - 1) / 2 - at) * (lanes > 2 ? 13 : 18);

/** @param {number[]} holes from the one nearest the game hole @returns {Lines} */
export const skunkLines = (holes) =>
  Object.fromEntries(holes.map((hole, at) => [hole, SKUNKS[at]]));

/** @param {number} target */
const fives = (target) => holesFrom(1, (target - 1) / 5).map((group) => group * 5);

/** @param {{track: Track, target: number, lane: Lane}} props */
function Inlay({ track, target, lane }) {
  const groups = fives(target).map((last) => pathAlong(track, last - 4, last, lane.aside));
  return h("path", { class: `inlay ${lane.look}`, d: groups.join("") });
}

/** @param {{track: Track, target: number, lanes: Lane[]}} props */
function Holes({ track, target, lanes }) {
  const d = lanes
    .flatMap(({ aside }) => holesFrom(-1, target).map((hole) => track.hole(hole, aside)))
    .map((point) => `${pathThrough([point])}h0`)
    .join("");
  const [cx, cy] = track.gameHole;
  return [
    h("circle", { class: "game-hole", cx, cy, r: 9 }),
    h("path", { class: "hole-rims", d }),
    h("path", { class: "holes", d }),
  ];
}

/**
 * Drawn about its own origin, since Safari cannot turn text about its centre.
 * @param {{x: number, y: number, style: string, text: string | number}} props
 */
function Label({ x, y, style, text }) {
  const words = h("text", { y: "0.35em" }, text);
  return h("g", { transform: `translate(${x} ${y})` }, h("g", { class: style }, words));
}

/**
 * A number stands above its street, or inside its bend.
 * @param {{track: Track, hole: number, words?: string}} props
 */
function Marking({ track, hole, words }) {
  const [x, y] = track.gapAfter(hole, 0);
  const ends = [track.gapAfter(hole, ACROSS), track.gapAfter(hole, -ACROSS)];
  const onBend = Math.abs(ends[0][0] - x) > 1;
  if (onBend && !words) return null;
  const at = onBend ? { x: x - 62, y } : { x, y: y - LABEL_RISE };
  return [
    h("path", { class: words ? "line" : "tick", d: pathThrough(ends) }),
    h(Label, { ...at, style: words ? "words" : "number", text: words ?? hole }),
  ];
}

/** The hole to beat, ringed. @param {{track: Track, hole: number}} props */
function Goal({ track, hole }) {
  const [cx, cy] = track.hole(hole, 0);
  return [
    h("circle", { class: "goal", cx, cy, r: 7 }),
    h("path", { class: "line", d: `M${cx} ${cy - 8}v-10M${cx} ${cy + 8}v10` }),
    h(Label, { x: cx, y: cy - LABEL_RISE, style: "words", text: `beat ${hole}` }),
  ];
}

/** @param {{track: Track, lane: Lane}} props */
function Rings({ track, lane: { aside, rings = [] } }) {
  return rings
    .map((hole) => track.hole(hole, aside))
    .map(([cx, cy]) => h("circle", { class: "goal par", cx, cy, r: 7 }));
}

/** @param {{track: Track, target: number, lane: Lane}} props */
function LastMove({ track, target, lane }) {
  const [back, front] = [Math.min(...lane.pegs), Math.min(Math.max(...lane.pegs), target)];
  if (back >= front) return null;
  const d = pathAlong(track, back, front, lane.aside);
  return h("path", { class: `last-move ${lane.look}`, d });
}

/** @param {{track: Track, lane: Lane}} props */
function Pegs({ track, lane: { look, aside, pegs } }) {
  // The first peg to move waits in the hole behind the start.
  const holes = [pegs[0] || -1, pegs[1]];
  const place = (/** @type {number} */ hole) => track.hole(hole, aside);
  return holes.map((hole, which) => h(Peg, { look, hole, other: holes[1 - which], place }));
}

/** @param {{target: number, lanes: Lane[], lines?: Lines, goal?: number}} props */
export function Board({ target, lanes, lines = {}, goal }) {
  const track = useMemo(() => trackTo(target), [target]);
  const [painted, drilled] = useMemo(() => {
    const numbered = fives(target).filter(
      (hole) => hole % 10 === 0 && !(goal && Math.abs(hole - goal) <= target / 25),
    );
    const paint = [
      lanes.map((lane) => h(Inlay, { track, target, lane })),
      numbered.map((hole) => h(Marking, { track, hole, words: lines[hole] })),
      goal && h(Goal, { track, hole: goal }),
      target === SHORT_TRACK && h("text", { class: "maker", x: 250, y: 100 }, "Fifteen Two"),
    ];
    return [paint, h(Holes, { track, target, lanes })];
  }, [target, goal, lanes.length, Object.keys(lines).join()]);

  return h(
    "div",
    { class: "board", "aria-hidden": true },
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: `lanes-${lanes.length}` },
      h("rect", { class: "edging", x: 2, y: 2, width: WIDTH - 4, height: HEIGHT - 4, rx: 16 }),
      painted,
      lanes.map((lane) => h(LastMove, { track, target, lane })),
      lanes.map((lane) => h(Rings, { track, lane })),
      drilled,
      lanes.map((lane) => h(Pegs, { track, lane })),
    ),
  );
}

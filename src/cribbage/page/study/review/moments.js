/** The points of a review's graph: what each is called, and where it stands. */

/** @import { Point } from "../../wire.js" */

const STAGES = {
  deal: "as dealt",
  discard: "after a discard",
  cut: "after the cut",
  play: "in the play",
  show: "in the show",
};

/** @param {Point} moment */
export function whenOf({ deal, kind }) {
  if (kind === "start") return "At the start";
  return kind === "end" ? "At the end" : `Deal ${deal}, ${STAGES[kind]}`;
}

/** Which moment is on show after `at` events. @param {Point[]} moments @param {number} at */
export function placeOf(moments, at) {
  const latest = moments.findLastIndex((moment) => moment.at <= at);
  return Math.max(0, latest);
}

/** How far along a moment stands, from 0 to 100. @param {Point[]} moments @param {number} place */
export const across = (moments, place) => (100 * place) / (moments.length - 1);

/** The places at which a new deal begins. @param {Point[]} moments */
export const dealStarts = (moments) =>
  [...moments.keys()].filter((place) => moments[place].deal > (moments[place - 1]?.deal ?? 0));

/** The cards that a count was of. @param {import("../../wire.js").View} view @param {{at: number}} count */
export const shownFor = ({ events }, { at }) =>
  events.slice(0, at).findLast((event) => event.type === "shown");

/** What a drill is about, in words. */

/** @import { Topic } from "../../table/types.js" */

const DRILLS = { discard: "Discarding", play: "Pegging", count: "Counting" };
export const STREETS = ["first", "second", "third", "fourth"];

/** "Pegging as pone on fourth street". @param {Topic} topic */
export function titleOfTopic({ drill, dealer, street }) {
  return [
    drill ? DRILLS[drill] : "Your mistakes",
    dealer !== undefined && `as ${dealer ? "dealer" : "pone"}`,
    street && `on ${STREETS[street - 1]} street`,
  ]
    .filter(Boolean)
    .join(" ");
}

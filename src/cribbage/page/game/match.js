/** How a match stands. */

/** @import { Length, View } from "../wire.js" */
/** @import { Table } from "./fold.js" */

/** @type {Record<Length, string>} */
export const MATCH_LENGTHS = {
  "best-of-3": "Best of 3",
  "best-of-5": "Best of 5",
  "best-of-7": "Best of 7",
  "first-to-7": "First to 7",
};

/**
 * From the near side, and without this game until its end has been told.
 * @param {Table} table
 * @param {View | null} [view]
 */
export function standingOf(table, view) {
  if (!view?.match) return null;
  const { length, wins, points, winner } = view.match;
  const byPoints = length === "first-to-7";
  const tally = [...(byPoints ? points : wins)];
  const last = view.events.at(-1);
  if (last?.type === "won" && !table.end) tally[last.seat] -= byPoints ? last.match_points : 1;
  const ours = tally[table.near];
  const theirs = Math.max(...tally.filter((_, seat) => seat !== table.near));
  const leader = ours === theirs ? null : tally.indexOf(Math.max(ours, theirs));
  return { title: MATCH_LENGTHS[length], ours, theirs, leader, decided: winner !== null };
}

/** What the game after this one is called. @param {View} view */
export function nextGameName({ match }) {
  if (!match) return "Rematch";
  return match.winner === null ? "Next game" : "Another match";
}

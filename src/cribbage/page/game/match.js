/** How a match stands. */

import { sidesFrom } from "./seats.js";

/** @import { Length, MatchView, View } from "../wire.js" */
/** @import { Table } from "./fold.js" */

/** @type {Record<Length, string>} */
export const MATCH_LENGTHS = {
  "best-of-3": "Best of 3",
  "best-of-5": "Best of 5",
  "best-of-7": "Best of 7",
  "first-to-7": "First to 7",
  "nine-game-card": "Nine-game card",
};

export const CARD = "nine-game-card";
export const CARD_GAMES = 9;

/** @param {MatchView | null} [match] */
export const isCard = (match) => match?.length === CARD;

/** Such as "13/6 +74". @param {MatchView} match @param {number} seat */
export const cardOf = (match, seat) => match.cards[seat].replace("-", "−");

/** Whether it goes by match points, and not by games won. @param {MatchView} match */
export const isByPoints = ({ length }) => !length.startsWith("best-of");

/** What each seat has towards winning the match. @param {MatchView} match */
export const talliesOf = (match) => (isByPoints(match) ? match.points : match.wins);

/**
 * Each side's tally from the near one, and without this game until its end has been told.
 * @param {Table} table
 * @param {View | null} [view]
 */
export function standingOf(table, view) {
  if (!view?.match) return null;
  const { length, number, winner } = view.match;
  const bySeat = talliesOf(view.match);
  const byPoints = isByPoints(view.match);
  const last = view.events.at(-1);
  const untold = last?.type === "won" && !table.end ? last : null;
  const sides = sidesFrom(table, table.near).map((side) => {
    const [{ seat }] = side;
    const justWon = untold && side.some((player) => player.seat === untold.seat);
    const early = justWon ? (byPoints ? untold.match_points : 1) : 0;
    return { seat, tally: bySeat[seat] - early };
  });
  const [first, second] = sides.toSorted((one, other) => other.tally - one.tally);
  const leader = first.tally === second.tally ? null : first.seat;
  const tallies = sides.map(({ tally }) => tally);
  const title = length === CARD ? `Game ${number} of ${CARD_GAMES}` : MATCH_LENGTHS[length];
  return { title, tallies, leader, decided: winner !== null };
}

/** What the game after this one is called. @param {View} view */
export function nextGameName({ match }) {
  if (!match) return "Rematch";
  if (match.winner === null) return "Next game";
  return isCard(match) ? "Another card" : "Another match";
}

/** Whether the game belongs to a match that has yet to be won. @param {View} view */
export const inMatch = ({ match }) => match?.winner === null;

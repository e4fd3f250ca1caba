/** The ways between a finished game and the analysis board. */

import { address } from "./addresses.js";

/** @param {string} id */
export const reviewAt = (id) => address(`/home?${new URLSearchParams({ review: id })}`);

/**
 * The board, on the latest move in a game's first `at` events. It has only two-player games.
 * @param {{id: string, game: string, seat: number}} view
 * @param {number} at
 */
export const boardAt = ({ id, game, seat }, at) =>
  game === "two-player" && address(`/analyser?from=${id}&at=${at}&seat=${seat}`);

/** The ways between a finished game and the analysis board. */

import { address } from "./addresses.js";

/** @param {string} id */
export const reviewAt = (id) => address(`/home?${new URLSearchParams({ review: id })}`);

/**
 * The board, on the latest move in a game's first `at` events. It has every game but Solitaire.
 * @param {{id: string, seats: unknown[], seat: number}} view
 * @param {number} at
 */
export const boardAt = ({ id, seats, seat }, at) =>
  seats.length > 1 && address(`/analyser?from=${id}&at=${at}&seat=${seat}`);

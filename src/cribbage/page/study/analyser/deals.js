/** The deals of a game that is being tapped in. This browser keeps them, so a closed tab loses none. */

import { recallEach, recallFor, rememberFor } from "../../lib/storage.js";
import { BLANK } from "./position.js";

/** @import { Board, Transcript } from "../../wire.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Entered
 * @property {{position: Position, transcript: Transcript}[]} deals those that are complete
 * @property {Position} [latest]
 * @property {{id: string, record: string}} [reviewed] as it went into the history
 * @property {boolean} [resting] whether no deal has been added since then
 */

const NAME = "entered";

/** @param {Position} position @returns {Entered} */
export const enteredAt = ({ game }) => recallFor(NAME, game, { deals: [] });

/** @param {Position} position @param {Partial<Entered>} change */
export const note = (position, change) =>
  rememberFor(NAME, position.game, { ...enteredAt(position), ...change });

/** @param {Position} position */
export const dealsBefore = (position) => enteredAt(position).deals.slice(0, Number(position.deal));

/** @param {Position} position */
export const earlierDeal = (position) => dealsBefore(position).at(-1)?.position ?? null;

/** Where the latest game was left, unless it has gone to be reviewed. */
export function leftOff() {
  const entered = /** @type {Entered | undefined} */ (recallEach(NAME)[0]?.value);
  return entered && !entered.resting ? entered.latest : undefined;
}

/** @param {Position} position @returns {Position} with a name for its game */
export const inGame = (position) => ({
  ...position,
  game: position.game || Date.now().toString(36),
});

/**
 * Keeps a deal that is played out, and sets up the next.
 * @param {Position} played
 * @param {Board & {transcript: Transcript}} answer
 */
export function nextDeal(played, { transcript, scores, dealer }) {
  const position = inGame(played);
  const deals = [...dealsBefore(position), { position, transcript }];
  note(position, { deals, resting: false });
  const { game, target } = position;
  const [deal, score] = [String(deals.length), scores.join("-")];
  return { ...BLANK, game, deal, target, score, dealer: String(!dealer) };
}

/** @param {Position} position @param {Transcript | null | undefined} current */
export function recordOf(position, current) {
  const all = [...dealsBefore(position).map((deal) => deal.transcript), current ?? []].flat();
  return all.length ? [all[0].heading, ...all.map((deal) => deal.lines)].join("\n") : "";
}

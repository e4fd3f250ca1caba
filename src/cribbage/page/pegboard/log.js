/** A pegboard is a log, and all that it shows is folded from that. Nothing here touches the page. */

/** @import { PeggedGame } from "../wire.js" */

/** @typedef {keyof typeof NEEDED} Length */
/**
 * @typedef {object} Terms
 * @property {string[]} names clockwise from the player's own side; one may be empty
 * @property {61 | 121} target
 * @property {Length | null} match
 * @property {number} dealer the side that has the first crib
 */
/** @typedef {Terms & {type: "game", id: string, inMatch?: boolean}} Start `inMatch` after a match's first game */
/** @typedef {{type: "peg", side: number, points: number, time: string, why?: string, crib?: boolean}} Peg */
/** @typedef {{type: "crib", side: number}} CribMove */
/** @typedef {{type: "strike", peg: number}} Strike takes out one of this game's pegs, by its number */
/** @typedef {Start | Peg | CribMove | Strike} Entry */
/** @typedef {Peg & {number: number, score: number, struck: boolean}} Line */

/**
 * @typedef {object} Standing of a match, by side
 * @property {number[]} made games won, or in "first to 7" match points
 * @property {number | null} winner
 */
/**
 * @typedef {object} Progress
 * @property {number[]} scores
 * @property {number[][]} pegs the holes of each side's two pegs
 * @property {Line[]} lines
 * @property {number | null} winner
 * @property {Standing | null} standing
 */
/** @typedef {Start & Progress} Game its `dealer` has the crib now */

/** A loser on or behind each of these holes is skunked once more. */
export const SKUNK_LINES = { 61: [30], 121: [90, 60] };
/** What wins each length of match. */
export const NEEDED = { "best-of-3": 2, "best-of-5": 3, "best-of-7": 4, "first-to-7": 7 };

/** For each side: 0, 1 for a skunk, or 2 for a double. @param {Pick<Game, "scores" | "target">} ended */
export const skunksOf = ({ scores, target }) =>
  scores.map((score) => SKUNK_LINES[target].filter((line) => score <= line).length);

/** @param {{names: string[]}} game @param {number} side */
export const leftOf = ({ names }, side) => (side + 1) % names.length;

/** @param {Entry[]} log @returns {Game[]} the one on the board is last */
export function fold(log) {
  /** @type {Game[]} */
  const games = [];
  const starts = log.flatMap((entry, at) => (entry.type === "game" ? [{ entry, at }] : []));
  for (const [number, { entry, at }] of starts.entries()) {
    const game = played(entry, log.slice(at + 1, starts[number + 1]?.at));
    const before = entry.inMatch ? games.at(-1)?.standing : null;
    games.push({ ...game, standing: standingAfter(game, before) });
  }
  return games;
}

/** @param {Start} start @param {Entry[]} entries @returns {Game} */
function played(start, entries) {
  const { names, target } = start;
  const struck = entries.flatMap((entry) => (entry.type === "strike" ? entry.peg : []));
  const scores = names.map(() => 0);
  const pegs = names.map(() => [0, 0]);
  /** @type {Line[]} */
  const lines = [];
  let { dealer } = start;
  for (const entry of entries) {
    if (entry.type === "crib") dealer = entry.side;
    if (entry.type !== "peg") continue;
    const { side, points } = entry;
    const line = { ...entry, number: lines.length, struck: struck.includes(lines.length) };
    if (!line.struck && points) {
      scores[side] = Math.min(scores[side] + points, target);
      pegs[side][pegs[side].indexOf(Math.min(...pegs[side]))] = scores[side];
    }
    if (entry.crib) dealer = leftOf(start, side);
    lines.push({ ...line, score: scores[side] });
  }
  const winner = scores.includes(target) ? scores.indexOf(target) : null;
  return { ...start, dealer, scores, pegs, lines, winner, standing: null };
}

/** @param {Game} game @param {Standing | null} [before] @returns {Standing | null} */
function standingAfter(game, before) {
  const { match, names, winner } = game;
  if (!match) return null;
  const points = skunksOf(game).some(Boolean) ? 3 : 2;
  const worth = match === "first-to-7" ? points : 1;
  const made = names.map((_, side) => (before?.made[side] ?? 0) + (side === winner ? worth : 0));
  return { made, winner: winner !== null && made[winner] >= NEEDED[match] ? winner : null };
}

/** @param {Entry[]} log which has a game */
export const gameOn = (log) => /** @type {Game} */ (fold(log).at(-1));

/** Nothing has been pegged in it, or in its match. @param {Game} game */
export const isFresh = (game) => !game.lines.length && !game.inMatch;

/** Where the latest match, or single game, begins. @param {Entry[]} log */
const matchStart = (log) => log.findLastIndex((entry) => entry.type === "game" && !entry.inMatch);

/** A game that is over takes no more pegs, but may still be corrected. @param {Entry[]} log @param {Peg | CribMove | Strike} entry */
export const added = (log, entry) =>
  entry.type === "strike" || gameOn(log).winner === null ? [...log, entry] : log;

/** The game or match before it is kept, for Undo. @param {Entry[]} log @param {Terms} terms @param {string} id @returns {Entry[]} */
export function begun(log, { names, target, match, dealer }, id) {
  const from = matchStart(log);
  const kept = log.length && isFresh(gameOn(log)) ? log.slice(0, from) : log.slice(from);
  return [...kept, { type: "game", id, names, target, match, dealer }];
}

/** The next game on the same terms. The loser deals, or of two, the one further behind. @param {Entry[]} log @param {string} id @returns {Entry[]} */
export function continued(log, id) {
  const { names, target, match, scores, winner, standing } = gameOn(log);
  if (winner === null) return log;
  const terms = { names, target, match, dealer: scores.indexOf(Math.min(...scores)) };
  const inMatch = standing?.winner === null;
  return inMatch ? [...log, { type: "game", id, ...terms, inMatch }] : begun(log, terms, id);
}

/** In every game of the match. @param {Entry[]} log @param {string[]} names */
export function renamed(log, names) {
  const from = matchStart(log);
  const renames = (/** @type {Entry} */ entry) =>
    entry.type === "game" && entry.names.length === names.length ? { ...entry, names } : entry;
  return [...log.slice(0, from), ...log.slice(from).map(renames)];
}

/** What Undo would take back. It leaves the crib's marker where the players have put it. @param {Entry[]} log */
export const undoable = (log) => log.findLast((entry, at) => at > 0 && entry.type !== "crib");

/** @param {Entry[]} log */
export function undone(log) {
  const entry = undoable(log);
  if (!entry) return log;
  const at = log.lastIndexOf(entry);
  return entry.type === "game" ? log.slice(0, at) : log.toSpliced(at, 1);
}

/** @param {Game} game @returns {PeggedGame | null} */
export function resultOf({ id, names, target, scores, winner, lines }) {
  const last = lines.findLast((line) => line.side === winner && !line.struck);
  return last ? { type: "game", id, ended: last.time, target, names, scores } : null;
}

/**
 * Each game whose result differs, with the new one, or with null if it is no longer over.
 * @param {Entry[]} before @param {Entry[]} after
 * @returns {{id: string, result: PeggedGame | null}[]}
 */
export function changedResults(before, after) {
  const was = new Map(fold(before).map((game) => [game.id, JSON.stringify(resultOf(game))]));
  return fold(after)
    .map((game) => ({ id: game.id, result: resultOf(game) }))
    .filter(({ id, result }) => JSON.stringify(result) !== (was.get(id) ?? "null"));
}

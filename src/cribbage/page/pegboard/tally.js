/** What a player's results add up to, with each opponent who has a name. */

import { skunksOf } from "./log.js";

/** @import { PeggedGame, TallyStart } from "../wire.js" */

/** @typedef {PeggedGame | TallyStart} Result */
/**
 * @typedef {object} Tally by side, with the player's own first
 * @property {string[]} names as they were last written
 * @property {number[]} wins
 * @property {number[]} skunks the wins that were skunks
 * @property {TallyStart} [start]
 */

/** "Bob" and "bob" are one person. @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase();

/** The sides, with two opponents in one order wherever they sat. @param {string[]} names */
const sidesOf = ([_, one, other]) =>
  other === undefined ? [0, 1] : folded(one) <= folded(other) ? [0, 1, 2] : [0, 2, 1];

/** @param {string[]} names */
const opponentsIn = (names) =>
  sidesOf(names)
    .slice(1)
    .map((side) => folded(names[side]))
    .join("\n");

/** @param {Result[]} results oldest first @returns {Tally[]} the latest to be played first */
export function talliesOf(results) {
  /** @type {Map<string, Tally>} */
  const tallies = new Map();
  for (const result of results.filter(({ names }) => names.slice(1).every(Boolean))) {
    const [key, sides] = [opponentsIn(result.names), sidesOf(result.names)];
    const none = sides.map(() => 0);
    const tally = tallies.get(key) ?? { names: [], wins: none, skunks: none };
    // Two devices that were joined may each have been given the same figures.
    if (result.type === "start" && tally.start) continue;
    const { wins, skunks } = result.type === "start" ? result : figuresOf(result);
    tallies.delete(key);
    tallies.set(key, {
      names: sides.map((side) => result.names[side]),
      wins: sides.map((side, at) => tally.wins[at] + wins[side]),
      skunks: sides.map((side, at) => tally.skunks[at] + skunks[side]),
      start: result.type === "start" ? result : tally.start,
    });
  }
  return [...tallies.values()].reverse();
}

/** @param {PeggedGame} game */
function figuresOf(game) {
  const wins = game.scores.map((score) => Number(score === game.target));
  return { wins, skunks: wins.map((won) => won * Number(skunksOf(game).some(Boolean))) };
}

/** @param {Tally[]} tallies @param {string[]} names */
export const tallyWith = (tallies, names) =>
  tallies.find((tally) => opponentsIn(tally.names) === opponentsIn(names));

/** The starting figures that were given for these opponents. @param {Result[]} results @param {string[]} names */
export const startsWith = (results, names) =>
  results.filter((one) => one.type === "start" && opponentsIn(one.names) === opponentsIn(names));

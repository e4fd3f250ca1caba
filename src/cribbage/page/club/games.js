/** Finding things in a night's view. */

/** @import { ClubGame, ClubRound, NightView } from "../wire.js" */

/** @typedef {{round: ClubRound, game?: ClubGame, opponent: string}} Line one with no `game` is sat out */

/** The lines of a player's scorecard. @param {NightView} night @param {string} player @returns {Line[]} */
export const linesOf = ({ rounds }, player) =>
  rounds.flatMap((round) => {
    const game = round.games.find(({ players }) => players.includes(player));
    const opponent = game?.players.find((other) => other !== player) ?? "";
    return game || round.out.includes(player) ? { round, game, opponent } : [];
  });

/** Everyone with a seat in any round, by name. @param {NightView} night */
export function playersOf({ rounds, names }) {
  const all = rounds.flatMap(({ games, out }) => [...games.flatMap((x) => x.players), ...out]);
  return byName([...new Set(all)], names);
}

/** @param {string[]} players @param {Record<string, string>} names */
export const byName = (players, names) =>
  players.toSorted((one, other) => names[one].localeCompare(names[other]));

/** @param {ClubRound} round */
export const isDone = ({ games }) => games.every(({ result }) => result);

/** The latest that has begun, or the one after it once that is over. @param {NightView} night */
export function roundInPlay({ rounds, next_round }) {
  const begun = rounds[next_round - 2];
  return begun && !isDone(begun) ? begun : (rounds[next_round - 1] ?? begun);
}

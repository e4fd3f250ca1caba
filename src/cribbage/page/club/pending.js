/** A tap shows at once, signal or none. Nothing is worked out here: an entry is only put in its place. */

import { GAME_HOLE } from "./words.js";

/** @import { ClubEntry, ClubGame, KnockoutMatch, MatchEntry, NightView, PaperCardEntry, PlayerEntry } from "../wire.js" */

/** @param {NightView} night @param {ClubEntry[]} waiting @returns {NightView} */
export const nightWith = (night, waiting) =>
  waiting.filter((x) => "night" in x && x.night === night.heading.night).reduce(withEntry, night);

/** @param {NightView} night @param {ClubEntry} entry @returns {NightView} */
function withEntry(night, entry) {
  if (entry.type === "check-in") {
    const others = night.here.filter((player) => player !== entry.player);
    return { ...night, here: entry.here ? [...others, entry.player] : others };
  }
  if (entry.type === "night") return { ...night, heading: entry };
  if (entry.type === "card") return withCard(night, entry);
  if (entry.type === "match") return withMatch(night, entry);
  if (entry.type === "withdrawal") return withGame(night, entry.round, entry.players, () => ({}));
  if (entry.type !== "result" && entry.type !== "report") return night;
  const { winner, loser, score } = entry;
  const result = { winner, loser, score };
  return withGame(night, entry.round, [winner, loser], (game) => {
    if (entry.type === "result") return { result };
    const others = game.accounts?.filter(({ player }) => player !== entry.player) ?? [];
    const report = { source: /** @type {const} */ ("report"), player: entry.player, result };
    return game.result ? game : { accounts: [...others, report] };
  });
}

/** A card fills only the games that nothing has been said of. @param {NightView} night @param {PaperCardEntry} card */
const withCard = (night, { player, lines }) =>
  lines.reduce((sofar, { round, opponent, spread }) => {
    const [winner, loser] = spread > 0 ? [player, opponent] : [opponent, player];
    const result = { winner, loser, score: GAME_HOLE - Math.abs(spread) };
    return withGame(sofar, round, [winner, loser], (game) => (game.result ? game : { result }));
  }, night);

/** Its winner goes on to the next round once it is sent. @param {NightView} night @param {MatchEntry} entry */
function withMatch(night, { knockout: id, sides, wins }) {
  const { knockout } = night;
  if (knockout?.id !== id) return night;
  const winner = sides[wins.indexOf(knockout.needed)] ?? null;
  /** @param {KnockoutMatch} match */
  const scored = (match) =>
    match.sides.every((side, at) => side === sides[at]) ? { ...match, wins, winner } : match;
  const rounds = knockout.rounds.map((round) => ({ ...round, matches: round.matches.map(scored) }));
  return { ...night, knockout: { ...knockout, rounds } };
}

/** @param {NightView} night @param {number} number @param {string[]} two @param {(game: ClubGame) => Partial<ClubGame>} said */
function withGame(night, number, two, said) {
  /** @param {ClubGame} game */
  const changed = (game) =>
    game.players.every((player) => two.includes(player))
      ? { table: game.table, players: game.players, ...said(game) }
      : game;
  const rounds = night.rounds.map((round) =>
    round.number === number ? { ...round, games: round.games.map(changed) } : round,
  );
  return { ...night, rounds };
}

/** @param {PlayerEntry[]} roster @param {ClubEntry[]} waiting */
export function rosterWith(roster, waiting) {
  const changed = waiting.filter((entry) => entry.type === "player");
  return [...new Map([...roster, ...changed].map((entry) => [entry.player, entry])).values()];
}

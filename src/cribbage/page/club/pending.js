/** A tap shows at once, signal or none. Nothing is worked out here: an entry is only put in its place. */

/** @import { ClubEntry, ClubGame, NightView, PlayerEntry } from "../wire.js" */

/** @param {NightView} night @param {ClubEntry[]} waiting @returns {NightView} */
export const nightWith = (night, waiting) =>
  waiting.filter((x) => "night" in x && x.night === night.heading.night).reduce(withEntry, night);

/** @param {NightView} night @param {ClubEntry} entry @returns {NightView} */
function withEntry(night, entry) {
  if (entry.type === "check-in") {
    const others = night.here.filter((player) => player !== entry.player);
    return { ...night, here: entry.here ? [...others, entry.player] : others };
  }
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

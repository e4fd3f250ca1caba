/** Error per decision, game by game, with its running average. */

import { h } from "../../vendor/preact.js";
import { Section } from "../parts/sections.js";
import { percent, plural } from "../parts/words.js";
import { Trend } from "./trend.js";

/** @import { GameError } from "../../wire.js" */

/** @typedef {GameError & {trend: number}} Charted */

const GAMES_DRAWN = 100;
const GAMES_AVERAGED = 10;
/** Tops for the scale that halve to a round number. */
const CEILINGS = [0.002, 0.004, 0.01, 0.02, 0.04, 0.1, 0.2, 0.4, 1];

/** @param {{errors: GameError[]}} props oldest first */
export function ErrorChart({ errors }) {
  const games = errors.map((game, at) => ({ ...game, trend: trendAt(errors, at) }));
  const latest = games.at(-1);
  if (!latest) return null;
  const averaged = Math.min(games.length, GAMES_AVERAGED);
  return h(
    Section,
    { title: "Error per decision" },
    h(
      "p",
      null,
      `In your last ${averaged === 1 ? "game" : `${averaged} games`}, each choice gave up `,
      h("b", null, percent(latest.trend, 2)),
      " of a win on average. Lower is better.",
    ),
    h(Chart, { games: games.slice(-GAMES_DRAWN) }),
    h("p", { class: "soft" }, "Each dot is a game, and the line is your running average."),
  );
}

/** @param {{games: Charted[]}} props */
function Chart({ games }) {
  const worst = Math.max(...games.flatMap((game) => [game.error, game.trend]));
  const ceiling = CEILINGS.find((top) => worst <= top) ?? 1;
  const places = ceiling < 0.02 ? 1 : 0;
  const [first, last] = [games[0], games[games.length - 1]].map((game) => percent(game.error, 2));
  return h(Trend, {
    games: games.map(({ date, error, trend }) => ({ date, dot: error, line: trend })),
    scale: [0, ceiling],
    written: (error) => percent(error, error ? places : 0),
    label: `${plural(games.length, "game")}, from ${first} in the first to ${last} in the latest`,
  });
}

/** @param {GameError[]} errors @param {number} at */
function trendAt(errors, at) {
  const recent = errors.slice(Math.max(0, at + 1 - GAMES_AVERAGED), at + 1);
  return recent.reduce((sum, game) => sum + game.error, 0) / recent.length;
}

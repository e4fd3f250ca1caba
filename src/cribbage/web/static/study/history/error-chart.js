/** Error per decision, game by game, with its running average. */

import { h } from "../../vendor/preact.js";
import { day, percent, plural } from "../parts/words.js";

/** @import { GameError } from "../types.js" */

const GAMES_DRAWN = 100;
const GAMES_AVERAGED = 10;
/** Tops for the scale that halve to a round number. */
const CEILINGS = [0.002, 0.004, 0.01, 0.02, 0.04, 0.1, 0.2, 0.4, 1];

/** @param {{errors: GameError[]}} props oldest first */
export function ErrorChart({ errors }) {
  const games = errors
    .map((game, at) => ({ ...game, trend: trendAt(errors, at) }))
    .slice(-GAMES_DRAWN);
  const latest = games.at(-1);
  if (!latest) return null;
  const ceiling =
    CEILINGS.find((top) => games.every((game) => Math.max(game.error, game.trend) <= top)) ?? 1;
  const span =
    errors.length === 1
      ? "one game"
      : `last ${plural(Math.min(errors.length, GAMES_AVERAGED), "game")}`;
  return h(
    "section",
    { class: "flow" },
    h("h3", null, "Error per decision"),
    h(
      "p",
      null,
      `In your ${span}, each choice gave up `,
      h("b", null, percent(latest.trend, 2)),
      " of a win on average. Lower is better.",
    ),
    h(
      "div",
      {
        class: "chart",
        role: "img",
        "aria-label": `Chart of ${plural(games.length, "game")}, from ${percent(games[0].error, 2)} in the first to ${percent(latest.error, 2)} in the latest`,
      },
      h(
        "div",
        { class: "chart-scale" },
        [ceiling, ceiling / 2, 0].map((mark) =>
          h("span", null, percent(mark, ceiling < 0.02 && mark ? 1 : 0)),
        ),
      ),
      h(Plot, { games, ceiling }),
      h(
        "div",
        { class: "chart-foot apart" },
        h("span", null, day(games[0].date)),
        h("span", null, "Latest"),
      ),
    ),
    h(
      "p",
      { class: "soft" },
      `A dot is a game, and the line is the average of up to ${GAMES_AVERAGED}.`,
    ),
  );
}

/** @param {GameError[]} errors @param {number} at */
function trendAt(errors, at) {
  const recent = errors.slice(Math.max(0, at + 1 - GAMES_AVERAGED), at + 1);
  return recent.reduce((sum, game) => sum + game.error, 0) / recent.length;
}

/** @param {{games: (GameError & {trend: number})[], ceiling: number}} props */
function Plot({ games, ceiling }) {
  const x = (/** @type {number} */ at) => (100 * (at + 0.5)) / games.length;
  const y = (/** @type {number} */ error) => 100 - (100 * error) / ceiling;
  const trend = games.map((game, at) => `${x(at)},${y(game.trend)}`).join(" ");
  return h(
    "div",
    { class: "plot error-plot" },
    games.map((game, at) => h("i", { style: { left: `${x(at)}%`, top: `${y(game.error)}%` } })),
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      h("path", { class: "rules", d: "M0 50H100" }),
      h("polyline", { points: trend }),
    ),
  );
}

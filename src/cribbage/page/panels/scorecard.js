/** A nine-game card, as it is kept at a club. */

import { CARD_GAMES, cardOf } from "../game/match.js";
import { styled } from "../study/parts/panel.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";

/** @import { MatchGame, View } from "../wire.js" */

/** @param {MatchGame | undefined} game @param {number} seat */
function cellsOf(game, seat) {
  if (!game) return ["", "", ""];
  if (game.winner !== seat) return [0, "", game.spread];
  return [game.points, game.spread, ""];
}

/** @param {{view: View}} props */
function Scorecard({ view: { match, seat, seats } }) {
  if (!match) return null;
  const rows = Array.from({ length: CARD_GAMES }, (_, at) => cellsOf(match.games[at], seat));
  const totals = [0, 1, 2].map((column) => rows.reduce((sum, row) => sum + Number(row[column]), 0));
  /** @param {string | number} name @param {(string | number)[]} cells */
  const row = (name, cells) =>
    h(
      "tr",
      { "aria-current": name === match.games.length + 1 },
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", null, cell)),
    );
  const heads = ["Game", "Game points", "Won by", "Lost by"];
  return h(
    "div",
    { class: "scorecard" },
    h(
      "p",
      { class: "written" },
      [seat, 1 - seat].map((each) =>
        h("span", null, h("small", null, named(seats[each].name)), " ", cardOf(match, each)),
      ),
    ),
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      h(
        "tbody",
        null,
        rows.map((cells, at) => row(at + 1, cells)),
      ),
      h("tfoot", null, row("Total", totals)),
    ),
    h(
      "p",
      { class: "help" },
      "A card is written as game points, games won, and spread: the holes that you won by, less " +
        "those that you lost by. A win is 2 game points, and a skunk is 3.",
    ),
  );
}

export default styled(Scorecard, new URL("./scorecard.css", import.meta.url));

/** The total, the track and the status line. */

import { Board } from "../board/board.js";
import { cardsKept } from "../game/seats.js";
import { PACK } from "../lib/cards.js";
import { h } from "../vendor/preact.js";
import { shuffleLabel } from "./shuffles.js";

/** @import { Table } from "../game/fold.js" */

/** @param {Table} table */
function factsOf(table) {
  const { deal, rules } = table;
  if (!rules.deals) return [];
  return [
    ["Deal", `${Math.max(deal.number, 1)}/${rules.deals}`],
    ["This deal", deal.points],
    ["Crib", `${deal.crib.length}/${cardsKept(table)}`],
    ["Deck", PACK.length - (2 * rules.dealt + 1) * deal.number],
  ];
}

/** @param {number} total @param {number} toBeat */
const stillNeeded = (total, toBeat) =>
  total > toBeat ? `${toBeat} beaten!` : `${toBeat + 1 - total} more to beat ${toBeat}`;

/** @param {import("../table/types.js").Scene} props */
export function Scoreboard({ table, view }) {
  const { look, score, pegs } = table.players[table.seat];
  const { track, to_beat: toBeat } = table.rules;
  const label = view && shuffleLabel(view);
  return [
    h(
      "p",
      { class: "plate total" },
      h("span", { class: "name" }, "Total"),
      " ",
      h("strong", { class: "score" }, score),
      " ",
      toBeat &&
        h(
          "span",
          { class: "to-go" },
          stillNeeded(score, toBeat),
          label && h("small", null, ` ${label}`),
        ),
    ),
    h(Board, { target: track, lanes: [{ look, aside: 0, pegs }], goal: toBeat ?? undefined }),
    h(
      "dl",
      { class: "status" },
      factsOf(table).map(([name, value]) =>
        h("div", null, h("dt", null, name), h("dd", null, value)),
      ),
    ),
  ];
}

/** Names, scores and who deals, on either side of the board. */

import { Board } from "../board/board.js";
import { PegMark } from "../board/peg.js";
import { othersAt } from "../game/seats.js";
import { h } from "../vendor/preact.js";

/** @import { Player, Table } from "../game/fold.js" */

/** From the line nearest the game hole. */
const SKUNKS = ["skunk", "double skunk"];
const LANES_APART = 18;

/** @param {{table: Table, player: Player}} props */
function Plate({ table, player: { seat, look, name, level, score } }) {
  const toGo = table.rules.track - score;
  return h(
    "p",
    { class: `plate ${look}` },
    h(PegMark, { look }),
    h("span", { class: "name" }, name, level && h("small", null, ` ${level}`)),
    " ",
    h("strong", { class: "score" }, score),
    " ",
    h("span", { class: "to-go" }, toGo > 0 ? `${toGo} to go` : "out!"),
    " ",
    table.deal.dealer === seat && h("span", { class: "deals" }, "Dealer"),
  );
}

/** @param {import("../table/types.js").Scene} props */
export function Scoreboard({ table }) {
  const { track, skunk_lines } = table.rules;
  const [others, you] = [othersAt(table), table.players[table.seat]];
  const lanes = [...others, you].map(({ look, pegs }, at) => ({
    look,
    pegs,
    aside: (others.length / 2 - at) * LANES_APART,
  }));
  const lines = Object.fromEntries(skunk_lines.map((hole, at) => [hole, SKUNKS[at]]));
  return [
    others.map((player) => h(Plate, { table, player })),
    h(Board, { target: track, lanes, lines }),
    h(Plate, { table, player: you }),
  ];
}

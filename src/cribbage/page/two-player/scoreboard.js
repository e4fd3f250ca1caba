/** Names, scores and who deals, on either side of the board. */

import { Board } from "../board/board.js";
import { PegMark } from "../board/peg.js";
import { useSettings } from "../lib/settings.js";
import { SEAT_NAMES } from "../lib/words.js";
import { h } from "../vendor/preact.js";

/** @import { Table } from "../game/fold.js" */
/** @import { Seat } from "../game/types.js" */

/** @type {Record<number, import("../board/board.js").Lines>} */
const SKUNK_LINES = { 121: { 60: "double skunk", 90: "skunk" }, 61: { 30: "skunk" } };

/** @param {{seat: Seat, table: Table, target: number, level?: string}} props */
function Plate({ seat, table, target, level }) {
  const { score } = table[seat];
  return h(
    "p",
    { class: `plate ${seat}` },
    h(PegMark, { seat }),
    h("span", { class: "name" }, SEAT_NAMES[seat], level && h("small", null, ` ${level}`)),
    " ",
    h("strong", { class: "score" }, score),
    " ",
    h("span", { class: "to-go" }, score < target ? `${target - score} to go` : "out!"),
    " ",
    table.deal.dealer === seat && h("span", { class: "deals" }, "Dealer"),
  );
}

/** @param {import("../table/types.js").Scene} props */
export function Scoreboard({ table, view }) {
  const settings = useSettings();
  const target = view?.target ?? settings.target;
  /** @type {import("../board/board.js").Lane[]} */
  const lanes = [
    { seat: "computer", aside: 9, pegs: table.computer.pegs },
    { seat: "you", aside: -9, pegs: table.you.pegs },
  ];
  return [
    h(Plate, { seat: "computer", table, target, level: view ? view.level : settings.level }),
    h(Board, { target, lanes, lines: SKUNK_LINES[target] }),
    h(Plate, { seat: "you", table, target }),
  ];
}

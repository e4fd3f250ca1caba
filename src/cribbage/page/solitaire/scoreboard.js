/** The total, the track and the status line. */

import { Board } from "../board/board.js";
import { PACK } from "../lib/cards.js";
import { h } from "../vendor/preact.js";
import { shuffleLabel } from "./shuffles.js";
import { CARDS_A_DEAL, DEALS, TO_BEAT, TRACK } from "./terms.js";

/** @param {import("../table/types.js").Scene} props */
export function Scoreboard({ table, view }) {
  const { deal, you } = table;
  const needed = TO_BEAT + 1 - you.score;
  const label = view && shuffleLabel(view);
  const facts = [
    ["Deal", `${Math.max(deal.number, 1)}/${DEALS}`],
    ["This deal", deal.points],
    ["Crib", `${deal.crib.length}/4`],
    ["Deck", PACK.length - CARDS_A_DEAL * deal.number],
  ];
  return [
    h(
      "p",
      { class: "plate total" },
      h("span", { class: "name" }, "Total"),
      " ",
      h("strong", { class: "score" }, you.score),
      " ",
      h(
        "span",
        { class: "to-go" },
        needed > 0 ? `${needed} more to beat ${TO_BEAT}` : `${TO_BEAT} beaten!`,
        label && h("small", null, ` ${label}`),
      ),
    ),
    h(Board, { target: TRACK, lanes: [{ seat: "you", aside: 0, pegs: you.pegs }], goal: TO_BEAT }),
    h(
      "dl",
      { class: "status" },
      facts.map(([name, value]) => h("div", null, h("dt", null, name), h("dd", null, value))),
    ),
  ];
}

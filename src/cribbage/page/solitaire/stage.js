/** The mat before the counts: the starter face down, the hand not in play, and the crib. */

import { cardsKept } from "../game/seats.js";
import { asHeld, Fan, Pack, Spot } from "../table/fan.js";
import { h } from "../vendor/preact.js";
import { DealScores } from "./score-sheet.js";
import { Tracker, TrackerButton } from "./tracker.js";

/** @param {number} length */
const faceDown = (length) =>
  Array.from({ length }, (_, at) => ({ name: `hand2-${at}`, card: null }));

/** @param {import("../table/types.js").StageProps} props */
export function Stage({ table, controls }) {
  const { deal, lit } = table;
  const second = deal.part === "hand2";
  const other = second
    ? h(
        Spot,
        { name: "other", caption: "Hand 1" },
        h(Fan, { cards: asHeld(deal.kept[0]), faceUp: true }),
      )
    : h(Spot, { name: "other", caption: "Hand 2" }, h(Fan, { cards: faceDown(table.rules.dealt) }));
  return h(
    "div",
    { class: "patience" },
    h(DealScores, { table }),
    h(Tracker, { table }),
    h(
      "div",
      { class: "layout" },
      h(Pack, { starter: deal.starter, lit, caption: "Starter" }),
      other,
      h(
        Spot,
        { name: "own-crib", caption: "Your crib" },
        h(Fan, { cards: deal.crib, faceUp: true, room: cardsKept(table) }),
      ),
      h(TrackerButton, { onClick: () => controls.open("score-sheet") }),
    ),
  );
}

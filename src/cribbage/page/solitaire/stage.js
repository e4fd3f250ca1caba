/** The mat before the counts, and the hand: the discards, and then any play. */

import { cardsKept, hasPlay } from "../game/seats.js";
import { asHeld, Fan, Pack, Spot } from "../table/fan.js";
import { Hand } from "../table/hand.js";
import { useFetched } from "../ui/fetched.js";
import { h } from "../vendor/preact.js";
import { DealScores } from "./score-sheet.js";
import { Tracker, TrackerButton } from "./tracker.js";

/** @import { Table } from "../game/fold.js" */
/** @import { HandsProps, StageProps } from "../table/types.js" */

/** @param {number} length */
const faceDown = (length) =>
  Array.from({ length }, (_, at) => ({ name: `hand2-${at}`, card: null }));

async function loadPlay() {
  const play = await import("./play.js");
  await play.styled;
  return play;
}

/** The play is fetched from the first discard on, so as to be there in time. @param {Table} table */
function usePlay(table) {
  const pegs = hasPlay(table);
  const [play, meanwhile] = useFetched(pegs && loadPlay);
  return { playing: pegs && table.deal.starter, play, meanwhile };
}

/** @param {StageProps} props */
export function Stage(props) {
  const { playing, play, meanwhile } = usePlay(props.table);
  if (!playing) return h(Discarding, props);
  return play ? h(play.Mat, props) : meanwhile;
}

/** @param {HandsProps} props */
export function Hands({ table, choice }) {
  const { playing, play } = usePlay(table);
  if (!playing) return h(Hand, { cards: table.deal.hand, choice });
  return play && h(play.BothHands, { table, choice });
}

/** The starter face down, the hand not in play, and the crib. @param {StageProps} props */
function Discarding({ table, controls }) {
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
    { class: "solitaire-stage" },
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

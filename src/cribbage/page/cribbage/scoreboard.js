/** Names, scores and who deals, on either side of the board. */

import { Board } from "../board/board.js";
import { useParHoles } from "../board/par-holes.js";
import { PegMark } from "../board/peg.js";
import { standingOf } from "../game/match.js";
import { playersFrom } from "../game/seats.js";
import { isGuest } from "../lib/sitters.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";

/** @import { Player } from "../game/fold.js" */
/** @import { Scene } from "../table/types.js" */
/** @import { Sitter } from "../wire.js" */

/** From the line nearest the game hole. */
const SKUNKS = ["skunk", "double skunk"];
const LANES_APART = 18;

/** Whether another person is watching. @param {Sitter} [sitter] */
function presence(sitter) {
  if (!sitter?.taken || !isGuest(sitter)) return null;
  const [look, words] = sitter.present ? ["here", "at the table"] : ["away", "away"];
  return h("small", { class: `presence ${look}` }, ` ${words}`);
}

/** @param {Scene} props */
function Standing({ table, view }) {
  const standing = standingOf(table, view);
  if (!standing) return null;
  const { title, ours, theirs } = standing;
  const lead = ["down", "level", "up"][Math.sign(ours - theirs) + 1];
  return h("span", { class: "match" }, h("small", null, title), ` ${ours}–${theirs} ${lead}`);
}

/** @param {Scene & {player: Player}} props */
function Plate({ table, view, player: { seat, look, name, level, score } }) {
  const toGo = table.rules.track - score;
  return h(
    "p",
    { class: `plate ${look}` },
    h(PegMark, { look }),
    h(
      "span",
      { class: "name" },
      named(name),
      level && h("small", null, ` ${level}`),
      view?.seated && presence(view.seats[seat]),
    ),
    " ",
    h("strong", { class: "score" }, score),
    " ",
    h("span", { class: "to-go" }, toGo > 0 ? `${toGo} to go` : "out!"),
    " ",
    table.deal.dealer === seat && h("span", { class: "deals" }, "Dealer"),
    seat === table.near && h(Standing, { table, view }),
  );
}

/** @param {Scene} props */
export function Scoreboard({ table, view }) {
  const { track, skunk_lines } = table.rules;
  const [you, ...others] = playersFrom(table, table.near);
  const parFor = useParHoles(view?.game === "two-player" && table.deal.number > 0 && track);
  const lanes = [...others, you].map(({ seat, look, pegs }, at) => ({
    look,
    pegs,
    // Whoever is pone now will begin the next deal as dealer.
    rings: parFor(seat !== table.deal.dealer),
    aside: (others.length / 2 - at) * LANES_APART,
  }));
  const lines = Object.fromEntries(skunk_lines.map((hole, at) => [hole, SKUNKS[at]]));
  return [
    others.map((player) => h(Plate, { table, view, player })),
    h(Board, { target: track, lanes, lines }),
    h(Plate, { table, view, player: you }),
  ];
}

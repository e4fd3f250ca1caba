/** Names, scores and who deals, on either side of the board. */

import { Board, laneAside, skunkLines } from "../board/board.js";
import { useParHoles } from "../board/par-holes.js";
import { PegMark } from "../board/peg.js";
import { standingOf } from "../game/match.js";
import { sidesFrom } from "../game/seats.js";
import { classes } from "../lib/classes.js";
import { isGuest } from "../lib/occupants.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";

/** @import { Player } from "../game/fold.js" */
/** @import { Scene } from "../table/types.js" */
/** @import { Sitter } from "../wire.js" */

/** Whether another person is watching. @param {Sitter} [occupant] */
function presence(occupant) {
  if (!occupant?.taken || !isGuest(occupant)) return null;
  const [look, words] = occupant.present ? ["here", "at the table"] : ["away", "away"];
  return h("small", { class: `presence ${look}` }, ` ${words}`);
}

/** @param {Scene} props */
function Standing({ table, view }) {
  if (view?.played_out) return h("span", { class: "match" }, "From a position");
  const standing = standingOf(table, view);
  if (!standing) return null;
  const { title, tallies } = standing;
  const [ours, ...theirs] = tallies;
  const lead = ["down", "level", "up"][Math.sign(ours - Math.max(...theirs)) + 1];
  return h("span", { class: "match" }, h("small", null, title), ` ${tallies.join("–")} ${lead}`);
}

/** @param {Scene & {player: Player}} props */
function Member({ table, view, player }) {
  const { seat, name, level } = player;
  return h(
    "span",
    { class: "member" },
    h(PegMark, player),
    h(
      "span",
      { class: "name" },
      named(name),
      level && h("small", null, ` ${level}`),
      view && !view.solo && presence(view.seats[seat]),
    ),
    " ",
    table.deal.dealer === seat && h("span", { class: "deals" }, "Dealer"),
    " ",
  );
}

/** @param {Scene & {side: Player[]}} props */
function Plate({ table, view, side }) {
  const [{ seat, look, score }, partner] = side;
  const toGo = table.rules.track - score;
  return h(
    "p",
    { class: classes("plate", look, partner && "partners") },
    h(
      "span",
      { class: "members" },
      side.map((player) => h(Member, { table, view, player })),
    ),
    h("strong", { class: "score" }, score),
    " ",
    h(
      "span",
      { class: "if-room" },
      h("span", { class: "to-go" }, toGo > 0 ? `${toGo} to go` : "out!"),
    ),
    " ",
    seat === table.near && h(Standing, { table, view }),
  );
}

/** @param {Scene} props */
export function Scoreboard({ table, view }) {
  const { track, skunk_lines } = table.rules;
  const [yours, ...others] = sidesFrom(table, table.near);
  const parFor = useParHoles(view?.game === "two-player" && table.deal.number > 0 && track);
  const lanes = [...others, yours].map(([{ seat, look, pegs }], at) => ({
    look,
    pegs,
    // Whoever is pone now will begin the next deal as dealer.
    rings: parFor(seat !== table.deal.dealer),
    aside: laneAside(at, others.length + 1),
  }));
  const lines = skunkLines(skunk_lines);
  return [
    h(
      "div",
      { class: classes("rivals", others.length > 1 && "two-rivals") },
      others.map((side) => h(Plate, { table, view, side })),
    ),
    h(Board, { target: track, lanes, lines }),
    h(Plate, { table, view, side: yours }),
  ];
}

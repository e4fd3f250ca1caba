/** One side's score and keys, turned to face whoever sits there. */

import { PegMark } from "../board/peg.js";
import { holesFrom } from "../board/track.js";
import { classes } from "../lib/classes.js";
import { Keys } from "../table/keypad.js";
import { Icon } from "../ui/icon.js";
import { named, nameThen } from "../ui/name.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { wayBackToClub } from "./club-game.js";
import { leftOf } from "./log.js";
import { LOOKS, nameOf, placeOf, skunkFor, termsOf, winning } from "./words.js";

/** @import { Entry, Game } from "./log.js" */
/** @import { Tally } from "./tally.js" */
/** @import { Actions } from "./use-pegboard.js" */

/**
 * @typedef {object} PadProps
 * @property {Game} game
 * @property {number} side
 * @property {Entry} [last] what Undo would take back
 * @property {Tally} [tally]
 * @property {number} typed points that a keyboard has typed, and Enter will peg
 * @property {Actions} actions
 * @property {(sheet: "names" | "count") => void} open
 */

export const POINTS = holesFrom(1, 29);

/** @param {PadProps} props */
export function Pad(props) {
  const { game, side } = props;
  const over = game.winner !== null;
  return h(
    "section",
    {
      class: classes("side", LOOKS[side]),
      "data-side": side,
      tabIndex: -1,
      "aria-label": `${nameOf(game, side)}’s side`,
    },
    h(
      "div",
      { class: "side-face" },
      h(
        "div",
        { class: classes("pad-grid", over && "over") },
        h(Plate, props),
        !over && h(Crib, props),
        h(Undo, props),
        h(Onward, props),
        over ? h(Ending, props) : h(PointKeys, props),
      ),
    ),
  );
}

/** @param {PadProps} props */
function Plate({ game, side, typed, open }) {
  const [score, name] = [game.scores[side], nameOf(game, side)];
  return h(
    "button",
    {
      type: "button",
      class: "side-plate",
      title: "Change the names",
      onClick: () => open("names"),
    },
    h("span", { class: "side-name" }, h(PegMark, { look: LOOKS[side] }), named(name)),
    " ",
    h("strong", { class: "side-score" }, score, typed > 0 && h("mark", null, `+${typed}`)),
    " ",
    game.winner === null && h("small", null, placeOf(game, side)),
  );
}

/** Its holder passes it to the left, and anyone else takes it. @param {PadProps} props */
function Crib({ game, side, actions }) {
  const held = game.dealer === side;
  const to = held ? leftOf(game, side) : side;
  return h(
    "button",
    {
      type: "button",
      class: classes("crib-marker", held && "held"),
      "aria-label": held ? `My crib. Pass it to ${nameOf(game, to)}` : "Take crib",
      onClick: () => actions.moveCrib(to),
    },
    h("small", null, held ? "My" : "Take"),
    " crib",
  );
}

/** @param {PadProps} props */
function Undo({ game, last, actions }) {
  const what =
    last?.type === "peg"
      ? [named(nameOf(game, last.side)), " ", h("b", null, `+${last.points}`)]
      : last && (last.type === "game" ? "New game" : "Correction");
  return h(
    "button",
    { type: "button", class: "button undo", "aria-disabled": !last, onClick: actions.undo },
    h("span", { class: "undo-word" }, h(Icon, { name: "undo" }), "Undo"),
    " ",
    what && h("span", { class: classes("last", last?.type === "peg" && LOOKS[last.side]) }, what),
  );
}

/** The way on is never where the winning key was. @param {PadProps} props */
function Onward({ game, actions, open }) {
  const counting = game.winner === null;
  const href = !counting && wayBackToClub(game.id);
  if (href) {
    const words = h("span", null, "Send", h("span", { class: "rest" }, " result"));
    return h("a", { class: "button onward primary", "aria-label": "Send result", href }, words);
  }
  const [short, rest] = counting ? ["Count", " this hand"] : ["Next", " game"];
  return h(
    "button",
    {
      type: "button",
      class: classes("button onward", !counting && "primary"),
      "aria-label": short + rest,
      onClick: counting ? () => open("count") : actions.next,
    },
    h("span", null, short, h("span", { class: "rest" }, rest)),
  );
}

/** @param {PadProps} props */
function PointKeys({ game, side, actions }) {
  const [tens, onTurn] = useState(POINTS[0]);
  /** @param {number} points */
  function onPick(points) {
    onTurn(POINTS[0]);
    actions.peg(side, points);
  }
  return h(
    "div",
    { class: "keypad", role: "group", "aria-label": `Peg for ${nameOf(game, side)}` },
    h(Keys, { counts: POINTS, tens, onPick, onTurn }),
  );
}

/** @param {PadProps} props */
function Ending({ game, side, tally }) {
  const winner = game.winner ?? side;
  const skunk = skunkFor(game, side);
  return h(
    "div",
    { class: classes("ending", winner === side && "won") },
    h("h2", null, nameThen(nameOf(game, winner), winning(game))),
    h("p", null, [skunk && `A ${skunk}!`, game.match && termsOf(game, side)].join(" ")),
    tally &&
      h(
        "p",
        null,
        "In all: ",
        tally.wins.map((wins, at) => [
          at > 0 && ", ",
          named(tally.names[at] || nameOf(game, at)),
          ` ${wins}`,
        ]),
      ),
  );
}

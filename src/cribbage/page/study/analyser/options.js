/** Every move, best first, with its chances and its reason. */

import { classes } from "../../lib/classes.js";
import { Chips } from "../../ui/card.js";
import { Icon } from "../../ui/icon.js";
import { Switch } from "../../ui/options.js";
import { Worded } from "../../ui/worded.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { percent, signed } from "../parts/words.js";
import { Badge, isFault } from "../review/grades.js";
import { isOn } from "./position.js";
import { Starters } from "./starters.js";

/** @import { ComponentChildren } from "../../vendor/preact.js" */
/** @import { Board, Weighed } from "../../wire.js" */
/** @import { Controls } from "./board.js" */

const KEY = {
  discard:
    "Hand and crib are average points, and their crib counts against you. Pegging is your points " +
    "less theirs. Open a discard to see what each starter would do.",
  play: "Pegging is your points less theirs, on average, from here on. Tap a card to lay it.",
};

/** @param {{answer: Board, board: Controls}} props */
export function Options({ answer: { options, stage, dealer }, board }) {
  const [open, setOpen] = useState("");
  const discarding = stage === "discard";
  const made = board.position.made.split(" ").sort().join();

  /** @param {Weighed} option */
  function row(option) {
    const { cards, keep } = option;
    const name = cards.join();
    const opened = name === open;
    const press = discarding
      ? { "aria-expanded": opened, onClick: () => setOpen(opened ? "" : name) }
      : { onClick: () => board.lay(cards[0]) };
    const heading = h(
      "button",
      { type: "button", ...press },
      h("span", { class: "visually-hidden" }, discarding ? "Send " : "Play "),
      h(Chips, { cards }),
      h(Icon, { name: "forward" }),
    );
    return h(
      "li",
      { key: name },
      made === [...cards].sort().join() &&
        h("p", { class: "eyebrow made" }, "The move in the game"),
      h(Option, { option, dealer }, heading),
      opened &&
        h(
          "div",
          { class: "opened flow" },
          h(Starters, { option, position: board.answered ?? board.position }),
          h(Button, { onClick: () => board.keep(keep, cards) }, "Send these and play on"),
        ),
    );
  }

  return [
    h("h2", { class: "visually-hidden" }, discarding ? "Every discard" : "Every card"),
    h("ol", { class: "options" }, options.map(row)),
    h("p", { class: "soft" }, KEY[discarding ? "discard" : "play"]),
    h(Switch, {
      label: "Play for game points",
      help: "Moves are then ranked with a skunk counted as a quarter of a win.",
      on: isOn(board.position.match_points),
      onChange: (on) => board.change({ match_points: String(on) }),
    }),
  ];
}

/** @param {Weighed} option */
export const YourLast = (option) => [
  h("h2", null, "Your last card"),
  h("div", { class: "options" }, h(Option, { option }, h(Chips, { cards: option.cards }))),
];

/** @param {{option: Weighed, dealer?: boolean, children?: ComponentChildren}} props */
function Option({ option, dealer, children }) {
  const { win, skunk, skunked, hand, crib, pegging, grade, reason_words } = option;
  const figures = [
    ["Skunk them", percent(skunk, 1)],
    ["Be skunked", percent(skunked, 1)],
    hand !== null && ["Hand", hand.toFixed(1)],
    crib !== null && ["Crib", signed(dealer ? crib : -crib)],
    ["Pegging", signed(pegging)],
  ];
  return h(
    "div",
    { class: classes("option", !isFault(grade) && "sound") },
    h(
      "div",
      { class: "apart" },
      children,
      h(Badge, option),
      h("span", { class: "win" }, h("small", null, "Win "), h("b", null, percent(win, 1))),
    ),
    h("p", null, h(Worded, { words: reason_words })),
    h(
      "dl",
      null,
      figures.map((pair) => pair && h("div", null, h("dt", null, pair[0]), h("dd", null, pair[1]))),
    ),
  );
}

/** After the play: the counts, what is still wanted for them, and the way to the next deal. */

import { Chips } from "../../ui/card.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { sentence } from "../parts/words.js";
import { nextDeal } from "./deals.js";

/** @import { Board, Tallied } from "../../wire.js" */
/** @import { Controls } from "./board.js" */

/** @param {{answer: Board, board: Controls}} props */
export function Show({ answer, board }) {
  const { stage, show, given, transcript, crib_wanted } = answer;
  const { position, open, start, stale, error } = board;
  const lacking = !given.starter.length ? "starter" : !given.discarded.length && "discarded";
  return [
    lacking &&
      h(
        Button,
        { look: "primary", onClick: () => open(lacking) },
        lacking === "starter" ? "Give the starter" : "Give your discard",
      ),
    (crib_wanted || position.total) && h(Crib, board),
    error && h("p", { class: "problem" }, sentence(error)),
    stage === "show" &&
      transcript &&
      h(
        Button,
        {
          look: "primary",
          onClick: () => stale || error || start(nextDeal(position, { ...answer, transcript })),
        },
        "Next deal",
      ),
    show.length > 0 && h("h2", null, "The show"),
    show.map((count) => h(Counted, count)),
  ];
}

/** @param {Tallied} props */
const Counted = ({ title, cards, points, call }) =>
  h(
    "div",
    { class: "tallied" },
    h("div", { class: "apart" }, h("b", null, title), h(Chips, { cards }), h("b", null, points)),
    h("p", { class: "soft" }, call),
  );

/** @param {Controls} props */
function Crib({ position, change, open }) {
  return h(
    "div",
    { class: "crib" },
    h(
      "label",
      null,
      "Crib’s total",
      h("input", {
        class: "field",
        inputMode: "numeric",
        value: position.total,
        onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
          change({ total: event.currentTarget.value.trim() }, true),
      }),
    ),
    h(Button, { onClick: () => open("theirs") }, "Or its cards"),
  );
}

/** After the play: the counts and the score as they really were, and the way to the next deal. */

import { Chips } from "../../ui/card.js";
import { OneOf } from "../../ui/options.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { useTask } from "../parts/task.js";
import { sentence } from "../parts/words.js";
import { Scores } from "./situation.js";

/** @import { Board, Tallied } from "../../wire.js" */
/** @import { Controls } from "./board.js" */
/** @import { Entering } from "./entering.js" */

const HEELS = 2;

/** @param {{answer: Board, board: Controls, entering: Entering}} props */
export function Show({ answer, board, entering }) {
  const { stage, show, given, transcript, crib_wanted, pegged } = answer;
  const { position, open, stale, error } = board;
  const task = useTask();
  const skipped = position.after && !show.length;
  const lacking =
    !skipped && (!given.starter.length ? "starter" : !given.discarded.length && "discarded");
  const unmoved = skipped && pegged.reduce((sum, points) => sum + points) <= HEELS;
  const next = () => entering.openDeal(Number(position.deal) + 1);
  return [
    lacking &&
      h(
        Button,
        { look: "primary", onClick: () => open(lacking) },
        lacking === "starter" ? "Give the starter" : "Give your discard",
      ),
    show.length > 0 && h("h2", null, "The show"),
    show.map((count) => h(Counted, { key: count.title, count, board })),
    crib_wanted && h(Button, { onClick: () => open("theirs") }, "Give the crib’s cards"),
    !lacking && [
      h(
        "p",
        null,
        skipped
          ? "Where did the pegs stand after this deal?"
          : "If the pegs stood elsewhere, say where.",
      ),
      h("div", { class: "situation pegs" }, h(Scores, { ...board, suffix: " after the deal" })),
    ],
    error && h("p", { class: "problem" }, sentence(error)),
    task.problem,
    stage === "show" &&
      transcript &&
      entering.onDeal &&
      h(
        Button,
        {
          look: "primary",
          disabled: Boolean(unmoved),
          onClick: () => stale || error || task.run(next),
        },
        "Next deal",
      ),
    transcript &&
      !position.game &&
      h(Button, { onClick: () => entering.begin() }, "Enter this as a real game"),
  ];
}

/** @param {{count: Tallied, board: Controls}} props */
function Counted({ count: { title, seat, part, cards, points, call, maybe }, board }) {
  const { position, change } = board;
  const hands = position.hands.split(",");
  const noted = part === "crib" ? position.total : (hands[seat] ?? "");

  /** A count says where the pegs went, so it takes the place of any score that was given. @param {string} text */
  function set(text, typed = false) {
    hands[seat] = text;
    const edit = part === "crib" ? { total: text } : { hands: hands.join(",").replace(/,+$/, "") };
    change({ ...edit, after: "" }, typed);
  }

  const asked = [
    maybe.length > 2 || maybe[1]?.why !== "Nobs" ? "flush" : "",
    maybe[1]?.why === "Nobs" ? "nobs" : "",
  ];
  return h(
    "div",
    { class: "tallied" },
    h(
      "div",
      { class: "apart" },
      h("b", null, title),
      h(Chips, { cards }),
      h("input", {
        class: "field",
        inputMode: "numeric",
        "aria-label": `${title} counted`,
        placeholder: String(points),
        value: noted,
        onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
          set(event.currentTarget.value.replace(/\D/g, ""), true),
      }),
    ),
    h("p", { class: "soft" }, call),
    maybe.length > 0 &&
      h(OneOf, {
        legend: `${title}: ${asked.filter(Boolean).join(" or ")}?`,
        among: maybe.map(({ why, points }) => /** @type {[string, string]} */ ([`${points}`, why])),
        value: noted,
        onChange: (total) => set(String(total)),
      }),
  );
}

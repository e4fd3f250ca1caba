/** The decisions that gave up most, each to be tried again before the answer is read. */

import { Chips } from "../../ui/card.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { HandWithChoice } from "../parts/swatches.js";
import { percent } from "../parts/words.js";
import { Badge } from "./grades.js";

/** @import { Decision, Review } from "../types.js" */
/** @import { Visit } from "./visits.js" */

const TITLES = [
  "Nothing to try again",
  "Your costliest decision",
  "Your two costliest decisions",
  "Your three costliest decisions",
];

/** @param {{review: Review, visit: Visit}} props */
export function Costliest({ review, visit }) {
  const lessons = review.costliest.map(({ decision: index, verdicts }) => {
    const decision = review.decisions[index];
    const id = `retry-${index}`;
    return h(Lesson, { id, decision, onRetry: () => visit(id, decision.at, verdicts) });
  });
  return h(
    "section",
    { class: "stack" },
    h("h3", null, TITLES[lessons.length]),
    lessons.length ? lessons : h("p", null, "The coach found no fault with any card you chose."),
  );
}

/** @param {{id: string, decision: Decision, onRetry: () => void}} props */
function Lesson({ id, decision, onRetry }) {
  const [told, setTold] = useState(false);
  const { hand, cards, pile, kind } = decision;
  return h(
    "div",
    { class: "lesson" },
    h(HandWithChoice, { hand, chosen: cards }),
    h(
      "div",
      { class: "stack" },
      h("div", { class: "spread" }, h("h4", null, situationOf(decision)), h(Badge, decision)),
      h(
        "p",
        null,
        kind === "discard" ? "You sent " : pile.length ? "You played " : "You led ",
        h(Chips, { cards }),
        pile.length > 0 && [" after ", h(Chips, { cards: pile })],
        `, which took ${percent(decision.cost, 1)} off your chance.`,
      ),
      h("p", { role: "status", class: "answer" }, told && decision.comment),
      h(
        "div",
        { class: "button-row" },
        h(Button, { id, icon: "undo", onClick: onRetry }, "Try again"),
        h(Button, { onClick: () => setTold(!told) }, told ? "Hide" : "Tell me"),
      ),
    ),
  );
}

/** @param {Decision} decision */
function situationOf({ deal, dealer, scores }) {
  if (scores.length === 1) return `Deal ${deal}, with a total of ${scores[0]}`;
  return `Deal ${deal}, ${dealer === "you" ? "your" : "their"} crib, at ${scores.join("\u2060–\u2060")}`;
}

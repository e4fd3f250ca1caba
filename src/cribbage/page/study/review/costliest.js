/** The decisions that gave up most, each to be tried again before the answer is read. */

import { Chips } from "../../ui/card.js";
import { Worded } from "../../ui/worded.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { Section } from "../parts/sections.js";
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
    Section,
    { title: TITLES[lessons.length] },
    lessons.length ? lessons : h("p", null, "The coach found no fault with any card you chose."),
  );
}

/** @param {{id: string, decision: Decision, onRetry: () => void}} props */
function Lesson({ id, decision, onRetry }) {
  const [told, setTold] = useState(false);
  const { deal, cost, hand, cards, pile } = decision;
  return h(
    "div",
    { class: "lesson" },
    h(HandWithChoice, { hand, chosen: cards }),
    h(
      "div",
      { class: "flow" },
      h(
        "div",
        { class: "apart" },
        h("h4", null, `Deal ${deal}: cost ${percent(cost, 1)}`),
        h(Badge, decision),
      ),
      h(
        "p",
        null,
        `${situationOf(decision)} `,
        h(Chips, { cards }),
        pile.length > 0 && [" after ", h(Chips, { cards: pile })],
      ),
      h(
        "div",
        { class: "button-row" },
        h(Button, { id, icon: "undo", onClick: onRetry }, "Try again"),
        h(Button, { onClick: () => setTold(!told) }, told ? "Hide" : "Tell me"),
      ),
      h("p", { role: "status", class: "answer" }, told && h(Worded, { text: decision.comment })),
    ),
  );
}

/** @param {Decision} decision */
function situationOf({ dealer, scores, kind, pile }) {
  if (scores.length === 1) return `With a total of ${scores[0]}, you sent`;
  const standing = `At ${scores[0]} to ${scores[1]}`;
  if (kind === "discard")
    return `${standing}, you gave ${dealer === "you" ? "your own" : "their"} crib`;
  return `${standing}, you ${pile.length ? "played" : "led"}`;
}

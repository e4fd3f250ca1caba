/** The decisions that gave up most, most of them to be tried again before the answer is read. */

import { Chips } from "../../ui/card.js";
import { Worded } from "../../ui/worded.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { Section } from "../parts/sections.js";
import { FiveCards, HandWithChoice } from "../parts/swatches.js";
import { percent } from "../parts/words.js";
import { Onward } from "./choices.js";
import { Badge } from "./grades.js";
import { shownFor } from "./moments.js";

/** @import { ComponentChildren } from "../../vendor/preact.js" */
/** @import { Controls } from "../../table/types.js" */
/** @import { Decision, Review, View } from "../../wire.js" */
/** @import { Jump } from "./jumps.js" */

const TITLES = [
  "No costly decisions",
  "Your costliest decision",
  "Your two costliest decisions",
  "Your three costliest decisions",
];

/** @param {{review: Review, view: View, jump: Jump, table: Controls}} props */
export function Costliest({ review, view, jump, table }) {
  const lessons = review.costliest.map(({ decision: index, verdict_words: verdicts }) => {
    const decision = review.decisions[index];
    const id = `retry-${index}`;
    const retry = { discarding: decision.kind === "discard", options: decision.options, verdicts };
    return decision.kind === "count"
      ? h(Miscount, { id, decision, review, view, onSee: () => jump(id, decision.at + 1) })
      : h(Choice, {
          id,
          decision,
          review,
          view,
          table,
          onRetry: () => jump(id, decision.at, retry),
        });
  });
  return h(
    Section,
    { title: TITLES[lessons.length] },
    lessons.length ? lessons : h("p", null, "The coach found no fault with any of your choices."),
  );
}

/** @param {{id: string, decision: Decision, review: Review, view: View, table: Controls, onRetry: () => void}} props */
function Choice({ id, decision, review, view, table, onRetry }) {
  const [told, setTold] = useState(false);
  const { hand, cards, pile } = decision;
  return h(
    Lesson,
    { decision, review, cards: h(HandWithChoice, { hand, chosen: cards }) },
    h(
      "p",
      null,
      `${situationOf(decision, review)} `,
      h(Chips, { cards }),
      pile.length > 0 && [" after ", h(Chips, { cards: pile })],
    ),
    h(
      "div",
      { class: "button-row" },
      h(Button, { id, icon: "undo", onClick: onRetry }, "Try again"),
      h(Button, { onClick: () => setTold(!told) }, told ? "Hide" : "Tell me"),
    ),
    h(
      "p",
      { role: "status", class: "answer" },
      told && h(Worded, { words: decision.comment_words }),
    ),
    h(Onward, { view, decision, from: id, table }),
  );
}

/**
 * The true count was told at the time, so there is nothing to try again.
 * @param {{id: string, decision: Decision, review: Review, view: View, onSee: () => void}} props
 */
function Miscount({ id, decision, review, view, onSee }) {
  const shown = shownFor(view, decision);
  return h(
    Lesson,
    { decision, review, cards: shown && h(FiveCards, { ...shown, label: shown.title }) },
    h("p", null, h(Worded, { words: decision.comment_words })),
    h(Button, { id, icon: "steps", onClick: onSee }, "See it counted"),
  );
}

/** @param {{decision: Decision, review: Review, cards: ComponentChildren, children?: ComponentChildren}} props */
function Lesson({ decision, review, cards, children }) {
  const { deal, cost } = decision;
  return h(
    "div",
    { class: "lesson" },
    cards,
    h(
      "div",
      { class: "flow" },
      h(
        "div",
        { class: "apart" },
        h(
          "h4",
          null,
          `Deal ${deal}: ${cost > review.noise ? `cost ${percent(cost, 1)}` : "points lost"}`,
        ),
        h(Badge, decision),
      ),
      children,
    ),
  );
}

/** @param {Decision} decision @param {Review} review */
function situationOf({ dealer, scores, kind, pile }, { rules: { sides } }) {
  const rivals = scores.slice(1, new Set(sides).size).join(" and ");
  const standing = rivals ? `At ${scores[0]} to ${rivals}` : `With a total of ${scores[0]}`;
  if (kind === "discard" && !rivals) return `${standing}, you sent`;
  const others = sides.length > 2 ? "the dealer’s" : "their";
  if (kind === "discard")
    return `${standing}, you gave ${dealer === "you" ? "your own" : others} crib`;
  return `${standing}, you ${pile.length ? "played" : "led"}`;
}

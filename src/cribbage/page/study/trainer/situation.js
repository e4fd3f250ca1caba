/** All that the player knows of a discard or a play: the score, the cards so far, and the hand. */

import { cardName } from "../../lib/cards.js";
import { Card, Chip, Chips } from "../../ui/card.js";
import { h } from "../../vendor/preact.js";

/** @import { Choice } from "../../table/hand.js" */
/** @import { DrillQuestion } from "../../wire.js" */

/** @param {DrillQuestion} props */
export function Situation({ scores, target, match_points, dealer, starter, discarded }) {
  const [mine, theirs] = scores;
  return [
    h(
      "p",
      { class: "soft" },
      `You ${mine}, they ${theirs}, playing to ${target}${match_points ? " for game points" : ""}. `,
      dealer ? "You deal." : "They deal.",
    ),
    starter &&
      h(
        "p",
        { class: "soft known" },
        h("span", null, "Starter ", h(Chip, { card: starter })),
        h("span", null, "You sent ", h(Chips, { cards: discarded })),
      ),
  ];
}

/** @param {{asked: DrillQuestion, choice: Choice, chosen: string[]}} props */
export function Baize({ asked: { hand, played, unplayable }, choice, chosen }) {
  const laid = played.map(({ card, mine, in_pile }) =>
    h(
      "li",
      null,
      h("span", { class: "legend" }, mine ? "You" : "They"),
      h(Card, { card, dim: !in_pile }),
      !in_pile && h("span", { class: "visually-hidden" }, "in a count that has ended"),
    ),
  );
  const held = hand.map((card) =>
    h(
      "button",
      {
        type: "button",
        "aria-label": cardName(card),
        "aria-pressed": chosen.includes(card),
        "aria-disabled": !choice.allows(card),
        onClick: () => choice.pick(card),
      },
      h(Card, { card, dim: card in unplayable }),
    ),
  );
  return h(
    "div",
    { class: "swatch baize" },
    laid.length > 0 && h("ol", { class: "laid", "aria-label": "The play so far" }, laid),
    h("div", { class: "held", role: "group", "aria-label": "Your hand" }, held),
  );
}

/** The examples in an article, drawn as cards. Their props are attributes, and so are text. */

import { capitalised } from "../../lib/words.js";
import { Card, Chips } from "../../ui/card.js";
import { h } from "../../vendor/preact.js";
import { FiveCards, HandWithChoice } from "../parts/swatches.js";

/** @import { ComponentChildren, FunctionComponent } from "../../vendor/preact.js" */

/** @param {{starter?: string, children: string[]}} props */
function InlineCards({ starter, children }) {
  return h(Chips, { cards: children.join("").split(" "), starter });
}

/**
 * @param {{cards: string, starter: string, crib?: string, points: string, children: ComponentChildren}} props
 */
function Hand({ cards, starter, crib, points, children }) {
  const label = `${crib === undefined ? "Hand" : "Crib"}: ${points}`;
  return h(
    "figure",
    null,
    h(FiveCards, { cards: cards.split(" "), starter, label }),
    h("figcaption", null, children),
  );
}

/** @param {{cards: string, children: string[]}} props */
function Call({ cards, children }) {
  return h(
    "div",
    { class: "example-call" },
    h("span", null, capitalised(children.join(""))),
    h(Chips, { cards: cards.split(" ") }),
  );
}

/**
 * Cards in the order laid. When `pone` names your four, each card says whose it is.
 * @param {{cards: string, counts: string, pegs: string, pone?: string, children: ComponentChildren}} props
 */
function Pile({ cards, counts, pegs, pone, children }) {
  const laid = cards.split(" ").map((card, at) => {
    const points = pegs.split(" ")[at];
    return h(
      "li",
      null,
      pone && h("span", { class: "legend" }, pone.includes(card) ? "You" : "Dealer"),
      h(Card, { card }),
      h("b", null, counts.split(" ")[at]),
      points !== "0" && h("span", { class: "pegs" }, `pegs ${points}`),
    );
  });
  return h(
    "figure",
    null,
    h("ol", { class: "swatch example-pile" }, laid),
    h("figcaption", null, children),
  );
}

/** @param {{cards: string, send: string, crib: string, children: ComponentChildren}} props */
function Discard({ cards, send, crib, children }) {
  const whose = crib === "mine" ? "your" : "their";
  return h(
    "figure",
    null,
    h(HandWithChoice, { hand: cards.split(" "), chosen: send.split(" ") }),
    h(
      "figcaption",
      null,
      h("b", null, "Send ", h(Chips, { cards: send.split(" ") }), ` to ${whose} crib.`),
      children,
    ),
  );
}

/** @type {Record<string, FunctionComponent<any>>} */
export const EXAMPLES = {
  "x-cards": InlineCards,
  "example-hand": Hand,
  "example-call": Call,
  "example-pile": Pile,
  "example-discard": Discard,
};

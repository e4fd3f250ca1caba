/** The cards in question: the field to type them in, and the baize that they are laid on. */

import { cardName, rankIndex } from "../../lib/cards.js";
import { classes } from "../../lib/classes.js";
import { Card } from "../../ui/card.js";
import { Worded } from "../../ui/worded.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { sentence } from "../parts/words.js";
import { isRank, MOST_CARDS } from "./taps.js";

/** @import { Analysed } from "./position.js" */

/**
 * @param {object} props
 * @param {string} props.text
 * @param {string[]} props.cards
 * @param {Analysed} props.analysis
 * @param {(text: string) => void} props.onType
 * @param {(at: number) => void} props.onTake
 * @param {() => void} props.onClear
 */
export function Tray({ text, cards, analysis, onType, onTake, onClear }) {
  const { value, stale } = analysis;
  const best = !stale && value?.kind === "discard" ? value.options[0].discard : [];
  // Ranks repeat, and only as many of one are marked as are to be sent.
  const advised = best.map((card, nth) => (nth ? cards.lastIndexOf(card) : cards.indexOf(card)));
  const places = Array.from({ length: MOST_CARDS }, (_, at) =>
    h(Place, {
      card: cards[at],
      starter: cards.length === 5 && at === 4,
      advised: advised.includes(at),
      onTake: () => onTake(at),
    }),
  );
  return [
    h(
      "div",
      { class: "apart" },
      h("input", {
        class: "field",
        "aria-label": "Cards",
        "aria-describedby": "gist",
        placeholder: "Type cards: 5h 5d jc…",
        value: text,
        autocapitalize: "characters",
        autocomplete: "off",
        spellcheck: false,
        onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
          onType(event.currentTarget.value),
      }),
      h(Button, { onClick: onClear }, "Clear"),
    ),
    h(
      "div",
      { class: "tray" },
      h("div", { class: "places" }, places),
      h("p", { id: "gist", role: "status" }, gistOf(cards, analysis)),
    ),
  ];
}

/**
 * @param {{card?: string, starter: boolean, advised: boolean, onTake: () => void}} props
 */
function Place({ card, starter, advised, onTake }) {
  if (!card) return h("span", { class: "card vacant" });
  return h(
    "button",
    {
      type: "button",
      class: classes(advised && "advised"),
      "aria-label": `Put back the ${cardName(card)}`,
      onClick: onTake,
    },
    isRank(card)
      ? h("span", { class: "card suitless" }, rankIndex(card))
      : h(Card, { card, lit: starter }),
  );
}

/**
 * The answer in a line, so that it is seen without scrolling.
 * @param {string[]} cards
 * @param {Analysed} analysis
 */
function gistOf(cards, { value, error, stale }) {
  if (error && !stale) return sentence(error);
  if (cards.length < 5) return "Pick six cards to rank the discards, or five to count a hand.";
  if (stale || !value || value.kind === "cards") return "Working it out…";
  if (value.kind === "discard") return h("span", null, h(Worded, { words: value.advice_words }));
  return `That counts ${value.total}, with the fifth card as starter.`;
}

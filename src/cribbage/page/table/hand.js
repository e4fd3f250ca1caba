/** Your hand, and the choosing of cards from it. */

import { cardName, without } from "../lib/cards.js";
import { classes } from "../lib/classes.js";
import { plain } from "../lib/words.js";
import { Card } from "../ui/card.js";
import { h } from "../vendor/preact.js";
import { useDraft } from "./draft.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Piece } from "../wire.js" */
/** @import { CardMove } from "./types.js" */

/** @param {string[]} cards */
const chosenInWords = (cards) =>
  cards.length ? `Chosen: ${cards.map(cardName).join(" and ")}.` : "No card chosen.";

/**
 * @param {object} turn
 * @param {unknown} turn.name what was chosen is forgotten when this changes
 * @param {string} [turn.keptAs] the name under which it outlives a reload
 * @param {CardMove[]} turn.options the moves open now
 * @param {(card: string) => string} turn.whyNot why a card is in none of them
 * @param {boolean} turn.confirm whether cards are chosen first, and sent by the main button
 * @param {(move: string) => void} turn.onMove
 */
export function useChoice({ name, keptAs, options, whyNot, confirm, onMove }) {
  const fresh = {
    cards: /** @type {string[]} */ ([]),
    note: /** @type {Piece[]} */ ([]),
    hinted: false,
    touched: false,
  };
  const [choice, setChoice] = useDraft(name, fresh, keptAs);
  const wanted = options[0]?.cards.length ?? 0;
  const laysAtOnce = wanted > 0 && !confirm;

  /** @param {string} card */
  const optionWith = (card) => options.find(({ cards }) => cards.includes(card));

  /** @param {string} card */
  function pick(card) {
    if (!wanted) return;
    const option = optionWith(card);
    if (!option) return setChoice({ ...fresh, note: plain(whyNot(card)) });
    if (laysAtOnce) return onMove(option.move);
    const cards = choice.cards.includes(card)
      ? without(choice.cards, [card])
      : [...choice.cards, card];
    setChoice({ ...(choice.hinted ? choice : fresh), cards: cards.slice(-wanted), touched: true });
  }

  const chosen = options.find(({ cards }) => cards.every((card) => choice.cards.includes(card)));
  return {
    cards: wanted ? choice.cards : [],
    note: wanted ? choice.note : [],
    spoken: wanted && choice.touched ? chosenInWords(choice.cards) : "",
    open: wanted > 0,
    laysAtOnce,
    allows: (/** @type {string} */ card) => optionWith(card) !== undefined,
    pick,
    confirm: chosen !== undefined && (() => onMove(chosen.move)),
    /** @param {{cards: string[], words: Piece[]}} hint */
    suggest: (hint) => setChoice({ ...fresh, cards: hint.cards, note: hint.words, hinted: true }),
  };
}

/** @typedef {ReturnType<typeof useChoice>} Choice */

/**
 * @param {{cards: string[], choice: Choice, label?: string, firstKey?: number, children?: ComponentChildren}} props
 */
export function Hand({ cards, choice, label = "Your hand", firstKey = 1, children }) {
  /** @param {string} card @param {number} at */
  const button = (card, at) =>
    h(
      "button",
      {
        key: card,
        type: "button",
        class: "slot",
        "aria-label": cardName(card),
        "aria-pressed": choice.cards.includes(card),
        "aria-disabled": !choice.allows(card),
        "data-key": firstKey + at,
        "data-final": choice.laysAtOnce || undefined,
        onClick: () => choice.pick(card),
      },
      h(Card, { card, dim: choice.open && !choice.allows(card), travels: card, from: "pack" }),
    );
  return h(
    "div",
    { class: classes("hand-row", cards.length > 4 && "six") },
    h("div", { class: "hand fan", role: "group", "aria-label": label }, cards.map(button)),
    h("p", { class: "visually-hidden", role: "status" }, choice.spoken),
    children,
  );
}

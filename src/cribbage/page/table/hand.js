/** Your hand, and the choosing of cards from it. */

import { cardName, cardValue, rankName, without } from "../lib/cards.js";
import { classes } from "../lib/classes.js";
import { Card } from "../ui/card.js";
import { h } from "../vendor/preact.js";
import { useDraft } from "./draft.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @param {string} move */
const cardsOf = (move) => move.split(" ").slice(1);

/** @param {string[]} cards */
const chosenInWords = (cards) =>
  cards.length ? `Chosen: ${cards.map(cardName).join(" and ")}.` : "No card chosen.";

/**
 * @param {object} turn
 * @param {unknown} turn.name what was chosen is forgotten when this changes
 * @param {string} [turn.keptAs] the name under which it outlives a reload
 * @param {string[]} turn.legal the moves open now
 * @param {number} turn.count
 * @param {boolean} turn.confirm whether a card is chosen first, and played by the main button
 * @param {(move: string) => void} turn.onMove
 */
export function useChoice({ name, keptAs, legal, count, confirm, onMove }) {
  const fresh = { cards: /** @type {string[]} */ ([]), note: "", hinted: false, touched: false };
  const [choice, setChoice] = useDraft(name, fresh, keptAs);
  const moves = legal.filter((move) => /^(discard|play) /.test(move));
  const wanted = moves.length && cardsOf(moves[0]).length;
  const laysAtOnce = wanted === 1 && !confirm;

  /** @param {string} card */
  const allows = (card) => moves.some((move) => cardsOf(move).includes(card));

  /** @param {string} card */
  function pick(card) {
    if (!wanted) return;
    if (!allows(card)) {
      const note = `Your ${rankName(card)} would make ${count + cardValue(card)}. The count cannot pass 31.`;
      return setChoice({ ...fresh, note });
    }
    if (laysAtOnce) return onMove(`play ${card}`);
    const cards = choice.cards.includes(card)
      ? without(choice.cards, [card])
      : [...choice.cards, card];
    setChoice({ ...(choice.hinted ? choice : fresh), cards: cards.slice(-wanted), touched: true });
  }

  const move = moves.find((one) => cardsOf(one).every((card) => choice.cards.includes(card)));
  return {
    cards: wanted ? choice.cards : [],
    note: wanted ? choice.note : "",
    spoken: wanted && choice.touched ? chosenInWords(choice.cards) : "",
    open: wanted > 0,
    laysAtOnce,
    allows,
    pick,
    confirm: move !== undefined && (() => onMove(move)),
    /** @param {import("../game/types.js").Hint} hint */
    suggest: (hint) => setChoice({ ...fresh, cards: hint.cards, note: hint.text, hinted: true }),
  };
}

/** @typedef {ReturnType<typeof useChoice>} Choice */

/**
 * @param {{cards: string[], choice: Choice, children?: ComponentChildren}} props
 */
export function Hand({ cards, choice, children }) {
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
        "data-key": at + 1,
        "data-final": choice.laysAtOnce || undefined,
        onClick: () => choice.pick(card),
      },
      h(Card, { card, dim: choice.open && !choice.allows(card), travels: card, from: "pack" }),
    );
  return h(
    "div",
    { class: classes("hand-row", cards.length > 4 && "six") },
    h("div", { class: "hand fan", role: "group", "aria-label": "Your hand" }, cards.map(button)),
    h("p", { class: "visually-hidden", role: "status" }, choice.spoken),
    children,
  );
}

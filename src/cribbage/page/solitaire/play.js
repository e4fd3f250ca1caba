/** The play, in Solitaire with pegging. Both hands stay where they are, and take turns. */

import { SOLITAIRE_HANDS } from "../game/seats.js";
import { without } from "../lib/cards.js";
import { classes } from "../lib/classes.js";
import { loadStyles } from "../lib/styles.js";
import { plain } from "../lib/words.js";
import { Fan, Pack, Spot } from "../table/fan.js";
import { Hand } from "../table/hand.js";
import { Pile, Spent } from "../table/pile.js";
import { h } from "../vendor/preact.js";

/** @import { Laid } from "../game/fold.js" */

export const styled = loadStyles(new URL("./play.css", import.meta.url));

const NAMES = Object.values(SOLITAIRE_HANDS);

/** @param {import("../table/types.js").Scene} props */
export function Mat({ table }) {
  const { deal, lit } = table;
  /** @param {Laid} laid */
  function tag({ card }) {
    const at = deal.kept.findIndex((four) => four.includes(card));
    return h("span", { class: `visually-hidden from-${at + 1}` }, `from ${NAMES[at]}`);
  }
  return h(
    "div",
    { class: "dealt own-play" },
    h(
      "div",
      { class: "top-row" },
      h(Pack, { starter: deal.starter, lit }),
      h(Spent, { laid: deal.spent }),
      h(
        Spot,
        { name: "own-crib", caption: "Your crib" },
        h(Fan, { cards: deal.crib, faceUp: true }),
      ),
    ),
    h(Pile, { table, tag }),
  );
}

/** @param {import("../table/types.js").HandsProps} props */
export function BothHands({ table: { deal }, choice }) {
  const laid = [...deal.spent, ...deal.pile].map(({ card }) => card);
  const hands = deal.kept.map((four) => without(four, laid));
  const turn = hands.findIndex((cards) => cards.some(choice.allows));
  const waiting = {
    ...choice,
    spoken: "",
    pick: () => choice.suggest({ cards: [], words: plain(`It is ${NAMES[turn]}’s turn.`) }),
  };
  const rows = hands.map((cards, at) =>
    h(
      Hand,
      {
        cards,
        label: NAMES[at],
        firstKey: at ? hands[0].length + 1 : 1,
        choice: turn < 0 || turn === at ? choice : waiting,
      },
      h(
        "span",
        { class: classes("caption", turn === at && "to-play"), "aria-hidden": true },
        NAMES[at],
      ),
    ),
  );
  return h("div", { class: "both-hands" }, rows);
}

/** The pack to pick from. A narrow screen shows one suit at a time, to keep the cards large. */

import { cardName, RANKS, rankIndex, SUIT_NAMES, SUITS } from "../../lib/cards.js";
import { classes } from "../../lib/classes.js";
import { Suit } from "../../ui/suit.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { MOST_CARDS } from "./taps.js";

/** @typedef {{cards: string[], onPick: (card: string) => void}} PickerProps */

/** @param {PickerProps} props */
export function Picker({ cards, onPick }) {
  const [open, setOpen] = useState(SUITS[0]);
  const tabs = SUITS.map((suit) =>
    h(
      "button",
      {
        type: "button",
        class: `suit-${suit}`,
        "aria-label": `Show the ${SUIT_NAMES[suit]}`,
        "aria-pressed": suit === open,
        onClick: () => setOpen(suit),
      },
      h(Suit, { suit }),
    ),
  );
  const rows = SUITS.map((suit) =>
    h(
      "div",
      {
        class: classes("ranks", suit === open && "open"),
        role: "group",
        "aria-label": SUIT_NAMES[suit],
      },
      RANKS.map((rank) => h(Pick, { card: rank + suit, cards, onPick })),
    ),
  );
  return h("div", { class: "picker" }, h("div", { class: "suits" }, tabs), rows);
}

/** @param {PickerProps & {card: string}} props */
function Pick({ card, cards, onPick }) {
  const picked = cards.includes(card);
  return h(
    "button",
    {
      type: "button",
      class: `suit-${card[1]}`,
      "aria-label": cardName(card),
      "aria-pressed": picked,
      disabled: !picked && cards.length >= MOST_CARDS,
      onClick: () => onPick(card),
    },
    rankIndex(card),
    h(Suit, { suit: card[1] }),
  );
}

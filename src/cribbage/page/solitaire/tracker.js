/** The cards not yet seen, any of which may be the starter. */

import { PACK, RANKS, rankIndex, SUIT_NAMES, SUITS, without } from "../lib/cards.js";
import { classes } from "../lib/classes.js";
import { useSettings } from "../lib/settings.js";
import { Suit } from "../ui/suit.js";
import { h } from "../vendor/preact.js";

/** @param {string} suit @param {string[]} unseen */
function row(suit, unseen) {
  const left = unseen.filter((card) => card[1] === suit).map(rankIndex);
  const cells = RANKS.map((rank) => {
    const gone = !unseen.includes(rank + suit);
    return h(
      "span",
      { class: classes("cell", gone ? "gone" : `suit-${suit}`) },
      !gone && rankIndex(rank),
    );
  });
  return h(
    "div",
    {
      class: "suit-row",
      role: "img",
      "aria-label": `Unseen ${SUIT_NAMES[suit]}: ${left.join(", ") || "none"}`,
    },
    h("span", { class: `cell mark suit-${suit}` }, h(Suit, { suit })),
    cells,
  );
}

/** @param {import("../game/fold.js").Table} table @param {number} unseen */
function heading({ deal }, unseen) {
  if (deal.part !== "hand2" || deal.starter) return `${unseen} cards unseen`;
  return unseen === 1
    ? "One card is left: it is the starter"
    : `The starter is one of these ${unseen}`;
}

/** @param {import("../table/types.js").Scene} props */
export function Tracker({ table }) {
  if (!useSettings().tracker) return null;
  const unseen = without(PACK, table.seen);
  return h(
    "div",
    { class: "tracker" },
    h("p", { class: "caption" }, heading(table, unseen.length)),
    SUITS.map((suit) => row(suit, unseen)),
  );
}

/** Shown in its place, when the tracker is crowded off the mat. @param {{onClick: () => void}} props */
export function TrackerButton({ onClick }) {
  if (!useSettings().tracker) return null;
  return h("button", { type: "button", class: "button to-tracker", onClick }, "Unseen cards");
}

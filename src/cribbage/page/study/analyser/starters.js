/** What every starter would do for one discard. */

import { rankIndex, rankName, SUIT_NAMES } from "../../lib/cards.js";
import { classes } from "../../lib/classes.js";
import { Chips } from "../../ui/card.js";
import { Suit } from "../../ui/suit.js";
import { h } from "../../vendor/preact.js";
import { Failure, useLoaded } from "../parts/load.js";
import { percent } from "../parts/words.js";
import { queryOf } from "./position.js";

/** @import { DiscardAnalysis, Starter, Weighed } from "../../wire.js" */
/** @import { Loaded } from "../parts/load.js" */
/** @import { Position } from "./position.js" */

/** @param {{option: Weighed, position: Position}} props */
export function Starters({ option: { cards, keep, win }, position }) {
  /** @type {Loaded<DiscardAnalysis>} */
  const loaded = useLoaded(`/api/analysis${queryOf(position)}`);
  const found = loaded.value?.options.find(({ discard }) => discard.join() === cards.join());
  return [
    h(
      "p",
      null,
      "Keeping ",
      h(Chips, { cards: keep }),
      " gives these points, and this chance, with each starter:",
    ),
    h(
      "ul",
      { class: "starters" },
      alike(found?.starters ?? []).map((group) => h(Tile, { group, average: win })),
    ),
    h(Failure, { loaded }),
  ];
}

/**
 * Starters of one rank go together, unless a flush or nobs sets one apart.
 * @param {Starter[]} starters
 */
function alike(starters) {
  /** @type {Record<string, Starter[]>} */
  const groups = {};
  for (const starter of starters) {
    const key = `${starter.card[0]} for ${starter.hand}`;
    groups[key] = [...(groups[key] ?? []), starter];
  }
  return Object.values(groups);
}

/** @param {{group: Starter[], average: number}} props */
function Tile({ group, average }) {
  const [{ card, hand }] = group;
  const suits = group.flatMap((starter) => starter.card[1] ?? []);
  const win = group.reduce((sum, starter) => sum + starter.win, 0) / group.length;
  const suitNames = suits.map((suit) => SUIT_NAMES[suit]).join(" or ");
  const name = rankName(card) + (suitNames && ` of ${suitNames}`);
  return h(
    "li",
    { class: classes(win > average && "helpful") },
    h(
      "span",
      { class: "chip", role: "img", "aria-label": name },
      rankIndex(card),
      suits.map((suit) => h("span", { class: `suit-${suit}` }, h(Suit, { suit }))),
    ),
    h("span", null, h("b", null, hand), ` ${percent(win)}`),
  );
}

/** Every discard, best first. Each opens to show what every starter would do. */

import { rankIndex, rankName, SUIT_NAMES } from "../../lib/cards.js";
import { classes } from "../../lib/classes.js";
import { Chips } from "../../ui/card.js";
import { Icon } from "../../ui/icon.js";
import { Suit } from "../../ui/suit.js";
import { Worded } from "../../ui/worded.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { TableHead } from "../parts/table-of.js";
import { percent, signed } from "../parts/words.js";
import { isFault } from "../review/grades.js";

/** @import { DiscardAnalysis, DiscardOption, Starter } from "../../wire.js" */

const HEAD = ["Send", "Hand", "Crib", "Pegging", "Win"];

/** @param {DiscardAnalysis} props */
export function Discards({ advice_words, reason_words, dealer, options }) {
  const [open, setOpen] = useState("");
  const rows = options.map((option) => {
    const name = option.discard.join();
    const onToggle = () => setOpen(name === open ? "" : name);
    return h(Row, { key: name, option, dealer, open: name === open, onToggle });
  });
  return [
    h("h2", null, h(Worded, { words: advice_words })),
    h("p", null, h(Worded, { words: reason_words })),
    h("table", { class: "discards" }, h(TableHead, { head: HEAD }), rows),
    h(
      "p",
      { class: "soft" },
      "Hand and crib are average points, and their crib counts against you. Pegging is your " +
        "points less theirs. Shaded rows are too close to the best to call wrong. Open a row " +
        "to see what each starter would do.",
    ),
  ];
}

/** @param {{option: DiscardOption, dealer: boolean, open: boolean, onToggle: () => void}} props */
function Row({ option, dealer, open, onToggle }) {
  const { discard, keep, hand, crib, pegging, win, grade } = option;
  const figures = [
    hand.toFixed(1),
    signed(dealer ? crib : -crib),
    signed(pegging),
    percent(win, 1),
  ];
  const opener = h(
    "button",
    { type: "button", "aria-expanded": open, onClick: onToggle },
    h(Icon, { name: "forward" }),
    h(Chips, { cards: discard }),
    h("span", { class: "kept" }, "keep ", h(Chips, { cards: keep })),
  );
  return h(
    "tbody",
    null,
    h(
      "tr",
      { class: classes("option", !isFault(grade) && "sound") },
      h("th", { scope: "row" }, opener),
      figures.map((figure) => h("td", null, figure)),
    ),
    open && h("tr", null, h("td", { colSpan: HEAD.length, class: "opened" }, h(Starters, option))),
  );
}

/** @param {DiscardOption} props */
function Starters({ keep, starters, win }) {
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
      alike(starters).map((group) => h(Tile, { group, average: win })),
    ),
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

/** The cards of the play: those in the count, and those of earlier counts. */

import { classes } from "../lib/classes.js";
import { Card } from "../ui/card.js";
import { h } from "../vendor/preact.js";
import { asHeld, Fan, Spot } from "./fan.js";

/** @import { Laid, Table } from "../game/fold.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @param {{table: Table, tag?: (laid: Laid) => ComponentChildren}} props `tag` goes under each card */
export function Pile({ table: { deal, lit, players }, tag }) {
  const over = deal.countEnded;
  /** @param {Laid} laid */
  function slot(laid) {
    const { card, seat, from, points } = laid;
    return h(
      "span",
      { key: card, class: classes("slot", players[seat].look) },
      h(Card, { card, travels: card, from, dim: over, lit: !over && lit.includes(card) }),
      points > 0 && h("span", { class: "points" }, h("b", null, h("span", null, "+"), points)),
      tag?.(laid),
    );
  }
  return h(
    "div",
    { class: "middle play", style: { "--laid": deal.pile.length } },
    h(
      "div",
      { class: "pile fan", role: "group", "aria-label": "Cards played" },
      deal.pile.map(slot),
    ),
    h(
      "p",
      { class: classes("running-count", over && "ended") },
      h("span", { class: "caption" }, "Count "),
      h("strong", null, deal.count),
    ),
  );
}

/** Cards of this deal's earlier counts, put to one side. @param {{laid: Laid[]}} props */
export function Spent({ laid }) {
  if (!laid.length) return null;
  const cards = asHeld(laid.map(({ card }) => card));
  return h(Spot, { name: "spent", caption: "Played" }, h(Fan, { cards, faceUp: true }));
}

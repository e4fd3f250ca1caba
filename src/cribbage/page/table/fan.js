/** Cards in a row, which overlap as much as they must. */

import { Card } from "../ui/card.js";
import { h } from "../vendor/preact.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

/**
 * @param {object} props
 * @param {import("../game/fold.js").Held[]} props.cards
 * @param {boolean} [props.faceUp]
 * @param {number} [props.room] empty places are outlined up to this many
 */
export function Fan({ cards, faceUp, room = 0 }) {
  const empty = Array.from({ length: Math.max(room - cards.length, 0) }, (_, at) =>
    h("span", { key: at, class: "slot" }, h("span", { class: "outline" })),
  );
  const held = cards.map(({ name, card }) =>
    h(
      "span",
      { key: name, class: "slot" },
      h(Card, { card: faceUp ? card : null, travels: name, from: "pack" }),
    ),
  );
  return h("div", { class: "fan" }, held, empty);
}

/** @param {string[]} cards @returns {import("../game/fold.js").Held[]} */
export const asHeld = (cards) => cards.map((card) => ({ name: card, card }));

/**
 * A named place on the mat.
 * @param {{name: string, caption: string, drawn?: ComponentChildren, children?: ComponentChildren}} props
 */
export function Spot({ name, caption, drawn = caption, children }) {
  return h(
    "div",
    { class: `spot ${name}`, role: "group", "aria-label": caption },
    children,
    h("span", { class: "caption", "aria-hidden": true }, drawn),
  );
}

/**
 * The pack, with the starter on it once it is turned.
 * @param {{starter: string | null, lit: string[], caption?: string}} props
 */
export function Pack({ starter, lit, caption = "Pack" }) {
  return h(
    Spot,
    { name: starter ? "pack turned" : "pack", caption: starter ? "Starter" : caption },
    h(
      "div",
      { class: "deck" },
      h(Card, { travels: "pack" }),
      starter &&
        h(Card, { card: starter, travels: starter, from: "pack", lit: lit.includes(starter) }),
    ),
  );
}

/** The mat before the show: the cut for deal, the discard, the starter and the play. */

import { cribCaption, isDiscarding, othersAt, playersFrom } from "../game/seats.js";
import { classes } from "../lib/classes.js";
import { Fan, Pack, Spot } from "../table/fan.js";
import { Pile, Spent } from "../table/pile.js";
import { who } from "../table/titles.js";
import { Card } from "../ui/card.js";
import { h } from "../vendor/preact.js";

/** @import { Player } from "../game/fold.js" */
/** @import { StageProps } from "../table/types.js" */

const BACKS_SPREAD = 22;

/**
 * The pack spread out, to be cut wherever it is tapped.
 * @param {Pick<StageProps, "onCut">} props
 */
function Spread({ onCut }) {
  /** @param {MouseEvent & {currentTarget: HTMLElement}} tap */
  function onClick(tap) {
    const { left, width } = tap.currentTarget.getBoundingClientRect();
    if (onCut) onCut(tap.detail ? Math.max(tap.clientX - left, 0) / width : Math.random());
  }
  const backs = Array.from({ length: BACKS_SPREAD }, (_, at) =>
    h(
      "span",
      { class: "slot" },
      h(Card, { travels: at === BACKS_SPREAD / 2 ? "spread" : undefined }),
    ),
  );
  const button = { "aria-label": "The pack, spread to be cut", "aria-disabled": !onCut, onClick };
  return h(
    "div",
    { class: "middle" },
    h("button", { type: "button", class: "ribbon fan", ...button }, backs),
  );
}

/** @param {StageProps} props */
function CutForDeal({ table, onCut }) {
  const spots = playersFrom(table, table.near).map(({ seat, name }) => {
    const card = table.cuts.find((one) => one.seat === seat)?.card;
    const cut = card
      ? h(Card, { card, travels: `cut ${card}`, from: "spread" })
      : h("span", { class: "outline" });
    return h(Spot, { name: "cut", caption: name, drawn: who(table, seat) }, cut);
  });
  return h("div", { class: "cutting" }, h("div", { class: "middle" }, spots), h(Spread, { onCut }));
}

/** @param {StageProps} props */
export function Stage(props) {
  const { table, faceUp, onCut } = props;
  const { deal, lit } = table;
  if (deal.dealer === null) return h(CutForDeal, props);
  // Until you have added to it, the crib lies in the middle.
  const gathering = !deal.crib.length || isDiscarding(table);
  const theirCrib = deal.dealer !== table.seat && !gathering;
  const caption = cribCaption(table);

  /** @param {Player} player */
  function heldBy({ seat, name }) {
    const cards = deal.held[seat] ?? [];
    const group = { class: "theirs", role: "group", "aria-label": `${name} holds ${cards.length}` };
    return h("div", group, h(Fan, { cards, faceUp }));
  }

  function middle() {
    if (deal.starter) return h(Pile, { table });
    if (!gathering) return onCut ? h(Spread, { onCut }) : h("div", { class: "middle" });
    const waiting = h(Fan, { cards: deal.crib, faceUp, room: deal.crib.length + table.rules.sent });
    return h("div", { class: "middle" }, h(Spot, { name: "awaited", caption }, waiting));
  }

  return h(
    "div",
    { class: classes("dealt", faceUp && "face-up") },
    h(
      "div",
      { class: "shelf" },
      h(Pack, { starter: deal.starter, lit }),
      h(Spent, { laid: deal.spent }),
      othersAt(table).map(heldBy),
      theirCrib && h(Spot, { name: "crib", caption }, h(Fan, { cards: deal.crib, faceUp })),
    ),
    middle(),
  );
}

/** @param {StageProps} props */
export function OwnCrib({ table, faceUp }) {
  const { dealer, crib } = table.deal;
  if (dealer !== table.seat || !crib.length || isDiscarding(table)) return null;
  return h(Spot, { name: "crib", caption: cribCaption(table) }, h(Fan, { cards: crib, faceUp }));
}

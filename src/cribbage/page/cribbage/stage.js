/** The mat before the show: the cut for deal, the discard, the starter and the play. */

import { isDiscarding, isRound, othersAt, playersFrom } from "../game/seats.js";
import { classes } from "../lib/classes.js";
import { Fan, Pack, Spot } from "../table/fan.js";
import { Pile, Spent } from "../table/pile.js";
import { partTitle, who } from "../table/titles.js";
import { Card } from "../ui/card.js";
import { Fragment, h } from "../vendor/preact.js";

/** @import { Table } from "../game/fold.js" */
/** @import { Seat } from "../game/types.js" */
/** @import { ComponentType } from "../vendor/preact.js" */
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

/** Until you have added to it, the crib lies in the middle. @param {Table} table */
const isGathering = (table) => table.deal.crib.length <= table.rules.to_crib || isDiscarding(table);

/** Short, whatever the dealer is called. @param {Table} table */
function cribCaption({ deal, seat, shared, players }) {
  if (shared) return "Crib";
  if (deal.dealer === seat) return "Your crib";
  return players[deal.dealer ?? seat].side === players[seat].side ? "Our crib" : "Their crib";
}

/** The crib, if it lies with this seat. @param {StageProps & {seat: Seat, drawn?: string}} props */
export function Crib({ table, faceUp, seat, drawn }) {
  const { dealer, crib } = table.deal;
  if (dealer !== seat || isGathering(table)) return null;
  const caption = cribCaption(table);
  return h(Spot, { name: "crib", caption, drawn }, h(Fan, { cards: crib, faceUp }));
}

/** @param {StageProps} props */
export const OwnCrib = (props) => h(Crib, { ...props, seat: props.table.seat });

/**
 * Where things lie, which depends on how many sit at the table.
 * @typedef {object} Arrangement
 * @property {ComponentType<StageProps>} TopRow
 * @property {ComponentType<{table: Table}>} Middle
 * @property {ComponentType<{table: Table}>} Pile
 */

/** @type {Arrangement} */
const FACE_TO_FACE = {
  TopRow(props) {
    const { table, faceUp } = props;
    const [{ seat, name }] = othersAt(table);
    const { starter, spent, held } = table.deal;
    const cards = held[seat] ?? [];
    const group = { class: "theirs", role: "group", "aria-label": `${name} holds ${cards.length}` };
    return [
      h(Pack, { starter, lit: table.lit }),
      h(Spent, { laid: spent }),
      h("div", group, h(Fan, { cards, faceUp })),
      h(Crib, { ...props, seat }),
    ];
  },
  Middle: Fragment,
  Pile,
};

/** @param {StageProps & {arrangement?: Arrangement}} props */
export function Stage({ arrangement = FACE_TO_FACE, ...props }) {
  const { table, faceUp, onCut } = props;
  const { deal } = table;
  const { dealer } = deal;
  if (dealer === null) return h(CutForDeal, props);

  const middle = () => {
    if (deal.starter) return h(arrangement.Pile, { table });
    if (!isGathering(table)) return onCut ? h(Spread, { onCut }) : h("div", { class: "middle" });
    const waiting = h(Fan, { cards: deal.crib, faceUp, room: deal.crib.length + table.rules.sent });
    const drawn = isRound(table) ? partTitle(table, { seat: dealer, part: "crib" }) : undefined;
    const spot = { name: "awaited", caption: cribCaption(table), drawn };
    return h("div", { class: "middle" }, h(Spot, spot, waiting));
  };

  return h(
    "div",
    { class: classes("dealt", faceUp && "face-up") },
    h("div", { class: "top-row" }, h(arrangement.TopRow, props)),
    h(arrangement.Middle, { table }, middle()),
  );
}

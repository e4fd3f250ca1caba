/** What a table of three or four adds: a place on the mat for each, and a name on each card laid. */

import { PegMark } from "../../board/peg.js";
import { isYou, othersAt } from "../../game/seats.js";
import { classes } from "../../lib/classes.js";
import { isGuest } from "../../lib/occupants.js";
import { loadStyles } from "../../lib/styles.js";
import { Fan, Pack, Spot } from "../../table/fan.js";
import { Pile, Spent } from "../../table/pile.js";
import { named } from "../../ui/name.js";
import { h } from "../../vendor/preact.js";
import { game as forTwo } from "../game.js";
import { Crib, OwnCrib, Stage } from "../stage.js";

/** @import { Laid, Player, Table } from "../../game/fold.js" */
/** @import { Seat } from "../../game/types.js" */
/** @import { Game, StageProps } from "../../table/types.js" */
/** @import { Sitter } from "../../wire.js" */

export const styled = Promise.all(
  ["scores", "mat", "show", "result"].map((job) =>
    loadStyles(new URL(`./${job}.css`, import.meta.url)),
  ),
);

/** A name that is cut short keeps any number that tells it from another. @param {Table} table @param {Seat} seat @param {object} spoken */
function tagOf(table, seat, spoken) {
  const player = table.players[seat];
  const [name, number] = isYou(table, seat) ? ["You"] : player.name.split(/ (?=\d$)/);
  return h(
    "span",
    { class: classes("tag", number && "numbered"), ...spoken },
    h(PegMark, player),
    named(name),
    number && [" ", h("span", { class: "numeral", "data-initial": [...name][0] }, number)],
  );
}

/** The whole name is spoken, however little there is room to draw. @param {Table} table @param {Laid} laid */
function laidBy(table, { seat }) {
  const name = isYou(table, seat) ? "you" : table.players[seat].name;
  return tagOf(table, seat, { role: "img", "aria-label": `laid by ${name}` });
}

/** @param {Table} table @param {Seat} seat */
const spentBy = ({ deal }, seat) => deal.spent.filter((laid) => laid.seat === seat);

/** Why the person named is not at their place. @param {Sitter} [occupant] */
function absenceOf(occupant) {
  if (occupant?.level) return occupant.person_until !== null && "Computer";
  return occupant?.taken && isGuest(occupant) && !occupant.present && "Away";
}

/** @param {StageProps & {player: Player}} props */
function Place(props) {
  const { table, view, faceUp, player } = props;
  const { seat, side, look, name } = player;
  const cards = table.deal.held[seat] ?? [];
  const spent = spentBy(table, seat).map(({ card }) => ({ name: card, card }));
  const toMove = table.toMove.includes(seat);
  const partner = side === table.players[table.seat].side;
  const state = table.deal.saidGo.includes(seat) ? "Go" : !faceUp && absenceOf(view?.seats[seat]);
  const caption = [partner && "Partner", state].filter(Boolean).join(" · ");
  const label = [`${name} holds ${cards.length}`, caption, toMove && "to move"].filter(Boolean);
  const shown = [...spent, ...cards.map((held) => (faceUp ? held : { ...held, card: null }))];
  return h(
    "div",
    { key: seat, class: classes("place", look, toMove && "to-move") },
    tagOf(table, seat, { "aria-hidden": true }),
    h(
      Spot,
      { name: "held", caption: label.join(", "), drawn: caption },
      h(Fan, { cards: shown, faceUp: true }),
    ),
    h(Crib, { ...props, seat, drawn: "Crib" }),
  );
}

/** @type {import("../stage.js").Arrangement} */
const ROUND = {
  TopRow: (props) => othersAt(props.table).map((player) => h(Place, { ...props, player })),
  Middle: ({ table, children }) =>
    h(
      "div",
      { class: "centre" },
      h(Pack, { starter: table.deal.starter, lit: table.lit }),
      children,
    ),
  Pile: ({ table }) => h(Pile, { table, tag: (/** @type {Laid} */ laid) => laidBy(table, laid) }),
};

/** @type {Game} */
export const game = {
  ...forTwo,
  Stage: (props) => h(Stage, { ...props, arrangement: ROUND }),
  BesideHand: (props) => [
    h(Spent, { laid: spentBy(props.table, props.table.seat) }),
    h(OwnCrib, props),
  ],
};

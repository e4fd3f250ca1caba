/** What a table of three or four adds: a place on the mat for each, and a name on each card laid. */

import { PegMark } from "../board/peg.js";
import { isYou, othersAt } from "../game/seats.js";
import { classes } from "../lib/classes.js";
import { isGuest } from "../lib/sitters.js";
import { loadStyles } from "../lib/styles.js";
import { Fan, Pack, Spot } from "../table/fan.js";
import { Pile, Spent } from "../table/pile.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";
import { game as forTwo } from "./game.js";
import { Crib, OwnCrib, Stage } from "./stage.js";

/** @import { Laid, Player, Table } from "../game/fold.js" */
/** @import { Seat } from "../game/types.js" */
/** @import { Game, StageProps } from "../table/types.js" */

export const styled = loadStyles(new URL("./round-table.css", import.meta.url));

/** A name that is cut short keeps any number that tells it from another. @param {Table} table @param {Seat} seat */
function tagOf(table, seat, spoken = "") {
  const player = table.players[seat];
  const [name, number] = isYou(table, seat) ? ["You"] : player.name.split(/ (?=\d$)/);
  // All of it is spoken, however little there is room to draw.
  const whole = isYou(table, seat) ? "you" : player.name;
  const label = { role: "img", "aria-label": `${spoken}${whole}` };
  return h(
    "span",
    { class: classes("tag", number && "numbered"), ...label },
    h(PegMark, player),
    named(name),
    number && h("span", { class: "numeral" }, ` ${number}`),
  );
}

/** @param {Table} table @param {Seat} seat */
const spentBy = ({ deal }, seat) => deal.spent.filter((laid) => laid.seat === seat);

/** @param {StageProps & {player: Player}} props */
function Place(props) {
  const { table, view, faceUp, player } = props;
  const { seat, side, look, name } = player;
  const cards = table.deal.held[seat] ?? [];
  const spent = spentBy(table, seat).map(({ card }) => ({ name: card, card }));
  const sitter = view?.seats[seat];
  const toMove = table.toMove.includes(seat);
  const partner = side === table.players[table.seat].side;
  const away = !faceUp && sitter?.taken && isGuest(sitter) && !sitter.present;
  const notes = [partner && "Partner", table.deal.saidGo.includes(seat) ? "Go" : away && "Away"];
  const caption = notes.filter(Boolean).join(" · ");
  const label = [`${name} holds ${cards.length}`, caption, toMove && "to move"].filter(Boolean);
  const shown = [...spent, ...cards.map((held) => (faceUp ? held : { ...held, card: null }))];
  return h(
    "div",
    { key: seat, class: classes("place", look, toMove && "to-move") },
    tagOf(table, seat),
    h(
      Spot,
      { name: "held", caption: label.join(", "), drawn: caption },
      h(Fan, { cards: shown, faceUp: true }),
    ),
    h(Crib, { ...props, seat, drawn: "Crib" }),
  );
}

/** @type {import("./stage.js").Arrangement} */
const ROUND = {
  Shelf: (props) => othersAt(props.table).map((player) => h(Place, { ...props, player })),
  Middle: ({ table, children }) =>
    h(
      "div",
      { class: "centre" },
      h(Pack, { starter: table.deal.starter, lit: table.lit }),
      children,
    ),
  Pile: ({ table }) =>
    h(Pile, { table, tag: (/** @type {Laid} */ { seat }) => tagOf(table, seat, "laid by ") }),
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

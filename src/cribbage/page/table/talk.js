/** What is said at the table. A call stays until the player's own next move, never on a timer. */

import { PegMark } from "../board/peg.js";
import { classes } from "../lib/classes.js";
import { capitalised } from "../lib/words.js";
import { IconButton } from "../ui/icon.js";
import { nameThen } from "../ui/name.js";
import { Worded } from "../ui/worded.js";
import { h } from "../vendor/preact.js";

/** @import { Table } from "../game/fold.js" */
/** @import { Entry } from "../game/types.js" */
/** @import { Piece } from "../wire.js" */

const LONG_NOTE = 185;

/** @param {Table} table @param {Entry} entry */
function said(table, entry) {
  if (entry.type !== "pegged") {
    const own = "seat" in entry && entry.seat === table.seat;
    return h("span", { class: `said ${own ? "own-go" : "their-go"}` }, entry.text);
  }
  const player = table.players[entry.seat];
  return h(
    "span",
    { class: "said scored" },
    h(PegMark, player),
    h("span", { class: "who" }, nameThen(player.name, ": ")),
    entry.brief,
  );
}

/**
 * @param {object} props
 * @param {Table} props.table
 * @param {Entry[]} [props.calls]
 * @param {Piece[]} [props.aside] said when there is no call: what is wanted, or what has just happened
 * @param {boolean} [props.needed] whether the aside is said beside a call too
 * @param {Piece[]} props.note an answer to the player, which comes before all else
 * @param {() => void} [props.onClick]
 */
export function Calls({ table, calls = [], aside = [], needed, note, onClick }) {
  const letters = note.reduce((sum, { text }) => sum + text.length, 0);
  const standing = [
    calls.map((call) => said(table, call)),
    (needed || !calls.length) && h("span", { class: "said" }, h(Worded, { words: aside })),
  ];
  return h(
    "div",
    { class: "standing", onClick },
    !letters && standing,
    h(
      "span",
      { class: classes("said", letters && "note", letters > LONG_NOTE && "long"), role: "status" },
      h(Worded, { words: note }),
    ),
  );
}

/** Trouble with the server. @param {{text: string}} props */
export const Notice = ({ text }) => h("p", { class: "notice", role: "alert" }, capitalised(text));

/**
 * A slip of paper, which lies on the mat until it is put away.
 * @param {{name: string, text: string, away: string, onClose: () => void}} props `away` names its button
 */
export const Slip = ({ name, text, away, onClose }) =>
  h(
    "div",
    { class: `slip ${name}`, "data-repeats": true },
    h("p", null, text),
    h(IconButton, { icon: "close", label: away, onClick: onClose }),
  );

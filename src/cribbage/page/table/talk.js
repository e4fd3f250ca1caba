/** What is said at the table. A call stays until the player's own next move, never on a timer. */

import { PegMark } from "../board/peg.js";
import { isYourMove } from "../game/beats.js";
import { classes } from "../lib/classes.js";
import { capitalised, SEAT_NAMES } from "../lib/words.js";
import { Worded } from "../ui/worded.js";
import { h } from "../vendor/preact.js";

/** @import { Beat } from "../game/types.js" */

const LONG_NOTE = 185;

/**
 * The calls since the player last moved, or since the deal.
 * @param {Beat[]} beats
 * @param {boolean} lastCardLaidForYou which is no sign that they have read what came before
 */
export function callsStanding(beats, lastCardLaidForYou) {
  const deal = beats.slice(
    Math.max(
      beats.findLastIndex((beat) => beat.type === "new-deal"),
      0,
    ),
  );
  const plays = deal.filter((beat) => beat.type === "played" && isYourMove(beat));
  const unbidden = lastCardLaidForYou ? plays[3] : undefined;
  /** @param {Beat} beat */
  const clears = (beat) =>
    (isYourMove(beat) && beat !== unbidden) || (beat.type === "counted" && beat.claim !== null);
  const since = deal.slice(Math.max(deal.findLastIndex(clears), 0));
  const showing = since.some((beat) => beat.type === "shown");
  return since.filter((beat) => beat.type === "pegged" || (beat.type === "go" && !showing));
}

/** @param {Beat} beat */
function said(beat) {
  if (beat.type !== "pegged") return h("span", { class: "said" }, beat.text);
  return h(
    "span",
    { class: "said scored" },
    h(PegMark, { seat: beat.by }),
    h("span", { class: "who" }, `${SEAT_NAMES[beat.by]}: `),
    capitalised(beat.call.replace(/^a /, "")),
  );
}

/**
 * @param {object} props
 * @param {Beat[]} props.calls
 * @param {string} props.prompt what is wanted of the player, said when there is no call
 * @param {string} [props.latest] what has just happened, said when there is no prompt either
 * @param {string} props.note an answer to the player, which comes before all else
 * @param {() => void} [props.onClick]
 */
export function Calls({ calls, prompt, latest, note, onClick }) {
  const aside = note || calls.length ? "" : prompt || latest;
  return h(
    "div",
    { class: "standing", onClick },
    !note && calls.map(said),
    aside && h("span", { class: "said" }, h(Worded, { text: aside })),
    h(
      "span",
      { class: classes("said", note && "note", note.length > LONG_NOTE && "long"), role: "status" },
      h(Worded, { text: note }),
    ),
  );
}

/** Trouble with the server. @param {{text: string}} props */
export const Notice = ({ text }) => h("p", { class: "notice", role: "alert" }, capitalised(text));

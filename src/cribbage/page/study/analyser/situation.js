/** Whose crib it is, and how the pegs stand. */

import { classes } from "../../lib/classes.js";
import { OneOf } from "../../ui/options.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { dealerIn, dealersIn, variantOf } from "./variants.js";

/** @import { Controls } from "./board.js" */

/** @typedef {{currentTarget: {value: string}}} Edit */

/** @param {string} score as typed, which may be no number @param {number} points */
const plus = (score, points) =>
  /^\d*$/.test(score) ? String(Math.max(0, Number(score) + points)) : score;

/** Each side's, as the cards were dealt. @param {Controls} board */
function asDealt({ position }) {
  const typed = position.score.split(/[-–:]/);
  return variantOf(position).sides.map((_, at) => typed[at]?.replace(/[*()]/g, "").trim() || "0");
}

/** @param {string[]} scores */
const written = (scores) => (scores.every((score) => score === "0") ? "" : scores.join("-"));

/**
 * The fields have the score now. A change to one moves the score that the deal began at, or once
 * the play is over, says where the pegs really stood.
 * @param {Controls & {suffix?: string}} board
 */
export function Scores(board) {
  const { position, answer, change, suffix = "" } = board;
  // What is being typed stays as it is typed.
  const [draft, setDraft] = useState({ side: -1, text: "" });
  const dealt = asDealt(board);
  /** @param {number} side */
  const pegged = (side) => (position.kept && answer?.pegged[side]) || 0;
  const ended = position.kept && (answer?.stage === "show" || answer?.stage === "over");
  const now = position.after.split("-");
  const scores = dealt.map((score, side) =>
    position.after ? now[side] : plus(score, pegged(side)),
  );

  /** @param {number} side @param {string} text */
  function set(side, text) {
    setDraft({ side, text });
    if (ended) return change({ after: scores.with(side, text.trim() || "0").join("-") }, true);
    const score = written(dealt.with(side, plus(text.trim(), -pegged(side))));
    change({ dealer: dealersIn(position)[dealerIn(position)], score }, true);
  }

  return variantOf(position).sides.map((label, side) =>
    h(
      "label",
      null,
      h("span", { class: "eyebrow" }, label, h("span", { class: "visually-hidden" }, suffix)),
      h("input", {
        class: "field",
        inputMode: "numeric",
        placeholder: "0",
        // A score of 0 is left to the placeholder, so that it need not be rubbed out.
        value: draft.side === side ? draft.text : scores[side]?.replace(/^0$/, ""),
        onInput: (/** @type {Edit} */ event) => set(side, event.currentTarget.value),
        onBlur: () => setDraft({ side: -1, text: "" }),
      }),
    ),
  );
}

/** @param {{label: string, value: string, among: string[][], onChange: (value: string) => void}} props */
export const Select = ({ label, value, among, onChange }) =>
  h(
    "label",
    null,
    h("span", { class: "eyebrow" }, label),
    h(
      "select",
      {
        class: "field",
        value,
        onChange: (/** @type {Edit} */ event) => onChange(event.currentTarget.value),
      },
      among.map(([one, name]) => h("option", { value: one }, name)),
    ),
  );

/** @param {Controls} board */
export function Situation(board) {
  const { position, change } = board;
  const { sides, seats, targets } = variantOf(position);
  const dealers = dealersIn(position);
  const whose = {
    value: dealers[dealerIn(position)],
    onChange: (/** @type {string | number} */ dealer) =>
      change({ dealer: String(dealer), score: written(asDealt(board)) }),
  };
  return h(
    "div",
    { class: classes("situation", sides.length > 2 && "of-three") },
    h(Scores, board),
    seats.length > 1
      ? h(Select, {
          label: "Whose crib",
          among: ["Mine", ...seats].map((name, seat) => [dealers[seat], name]),
          ...whose,
        })
      : h(OneOf, {
          legend: "Whose crib",
          among: Object.entries({ true: "Mine", false: "Theirs" }),
          ...whose,
        }),
    h(Select, {
      label: "Game to",
      value: position.target || targets[0],
      among: targets.map((target) => [target, target]),
      onChange: (target) => change({ target: target === targets[0] ? "" : target }),
    }),
  );
}

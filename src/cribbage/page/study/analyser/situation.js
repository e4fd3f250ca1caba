/** Whose crib it is, and how the pegs stand. */

import { OneOf } from "../../ui/options.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { isOn } from "./position.js";

/** @import { Controls } from "./board.js" */

/** @typedef {{currentTarget: {value: string}}} Edit */

/** @param {string} score as typed, which may be no number @param {number} points */
const plus = (score, points) =>
  /^\d*$/.test(score) ? String(Math.max(0, Number(score) + points)) : score;

/** The address has the score at the deal, and the fields the score now. @param {Controls} props */
export function Situation({ position, answer, change }) {
  // What is being typed stays as it is typed.
  const [draft, setDraft] = useState({ side: -1, text: "" });
  // An address may write the score as 107-97*, with a star for the dealer.
  const [mine = "", theirs = ""] = position.score.split(/[-–:]/);
  const dealing = mine.includes("*") || (!theirs.includes("*") && isOn(position.dealer));
  const dealt = [mine, theirs].map((side) => side.replace(/[*()]/g, "").trim() || "0");
  /** @param {number} side */
  const pegged = (side) => (position.kept && answer?.pegged[side]) || 0;

  /** @param {string[]} scores @param {boolean | string} dealer @param {boolean} [typed] */
  const set = (scores, dealer, typed) =>
    change({ dealer: String(dealer), score: scores.join("-").replace(/^0-0$/, "") }, typed);

  /** @param {number} side @param {string} label */
  function score(side, label) {
    /** @param {Edit} event */
    function onInput({ currentTarget: { value: text } }) {
      setDraft({ side, text });
      set(dealt.with(side, plus(text.trim(), -pegged(side))), dealing, true);
    }
    // A score of 0 is left to the placeholder, so that it need not be rubbed out.
    const now = plus(dealt[side], pegged(side)).replace(/^0$/, "");
    return h(
      "label",
      null,
      h("span", { class: "eyebrow" }, label),
      h("input", {
        class: "field",
        inputMode: "numeric",
        placeholder: "0",
        value: draft.side === side ? draft.text : now,
        onInput,
        onBlur: () => setDraft({ side: -1, text: "" }),
      }),
    );
  }

  return h(
    "div",
    { class: "situation" },
    score(0, "My score"),
    score(1, "Their score"),
    h(OneOf, {
      legend: "Whose crib",
      among: Object.entries({ true: "Mine", false: "Theirs" }),
      value: String(dealing),
      onChange: (dealer) => set(dealt, String(dealer)),
    }),
    h(
      "label",
      null,
      h("span", { class: "eyebrow" }, "Game to"),
      h(
        "select",
        {
          class: "field",
          value: position.target,
          onChange: (/** @type {Edit} */ event) => change({ target: event.currentTarget.value }),
        },
        ["121", "61"].map((target) => h("option", { value: target }, target)),
      ),
    ),
  );
}

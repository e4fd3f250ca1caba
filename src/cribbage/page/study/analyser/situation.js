/** Whose crib it is, and how the board stands. */

import { OneOf } from "../../ui/options.js";
import { h } from "../../vendor/preact.js";
import { isOn } from "./position.js";

/** @import { Change, Position } from "./position.js" */

/**
 * A score of 0 is left to the placeholder, so that it need not be rubbed out.
 * @param {string} side
 */
const fieldText = (side) => side.replace(/[*()]/g, "").replace(/^0$/, "");

/** @param {{position: Position, change: Change}} props */
export function Situation({ position, change }) {
  // An address may write the score as 107-97*, with a star for the dealer.
  const [mine = "", theirs = ""] = position.score.split(/[-–:]/);
  const dealing = mine.includes("*") || (!theirs.includes("*") && isOn(position.dealer));
  const now = { dealer: String(dealing), mine: fieldText(mine), theirs: fieldText(theirs) };

  /** @param {Partial<typeof now>} edit */
  function set(edit) {
    const { dealer, mine, theirs } = { ...now, ...edit };
    change({ dealer, score: mine || theirs ? `${mine || 0}-${theirs || 0}` : "" });
  }

  /** @param {"mine" | "theirs"} side @param {string} label */
  const score = (side, label) =>
    h(
      "label",
      null,
      h("span", { class: "eyebrow" }, label),
      h("input", {
        class: "field",
        inputMode: "numeric",
        placeholder: "0",
        value: now[side],
        onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
          set({ [side]: event.currentTarget.value }),
      }),
    );

  return h(
    "div",
    { class: "situation" },
    h(OneOf, {
      legend: "Whose crib",
      among: Object.entries({ true: "Mine", false: "Theirs" }),
      value: now.dealer,
      onChange: (dealer) => set({ dealer: String(dealer) }),
    }),
    h(OneOf, {
      legend: "Game to",
      among: Object.entries({ 61: "61", 121: "121" }),
      value: position.target,
      onChange: (target) => change({ target: String(target) }),
    }),
    score("mine", "My score"),
    score("theirs", "Their score"),
  );
}

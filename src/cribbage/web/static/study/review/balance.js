/** The game as a sum: the chance at the start, plus luck, skill and the rest, is the result. */

import { h } from "../../vendor/preact.js";
import { percent, signed } from "../parts/words.js";

/** @import { Review, Side } from "../types.js" */

/** @typedef {{name: string, detail: string, change: number}} Entry */

/** @param {number} chance */
const inHundred = (chance) => Math.round(100 * chance);

/** @param {{review: Review}} props */
export function Balance({ review }) {
  const entries = entriesOf(review);
  const widest = Math.max(25, ...entries.map((entry) => Math.abs(entry.change)));
  /** @param {string} name @param {number} chance */
  const end = (name, chance) =>
    h("li", { class: "apart end" }, name, h("b", null, percent(chance)));
  return h(
    "section",
    { class: "flow" },
    h("h3", null, "Luck and skill"),
    h(
      "ul",
      { class: "balance-sheet" },
      end("Your chance at the start", review.balance.start),
      entries.map((entry) => h(Line, { ...entry, widest })),
      end("At the end", review.balance.end),
    ),
    h(
      "p",
      { class: "soft" },
      "Each line is what it added to your chance, or took away. Luck is what each deal and cut " +
        "brought, against what could be expected. Skill is what the choices gave up, judged only " +
        "on what could be seen at the time. The rest is not claimed for either.",
    ),
  );
}

/** All from the player's side: the computer's good luck counts against them. @param {Review} review @returns {Entry[]} */
function entriesOf({ sides: { you, computer }, balance }) {
  /** @param {Side} side @param {number} sign */
  const split = (side, sign) =>
    `deals ${signed(100 * sign * side.deals, 0)}, cuts ${signed(100 * sign * side.cuts, 0)}`;
  const known = [
    { name: "Your luck", detail: split(you, 1), change: inHundred(you.luck) },
    computer && {
      name: "Their luck",
      detail: split(computer, -1),
      change: inHundred(-computer.luck),
    },
    { name: "Your skill", detail: `${you.decisions} choices`, change: inHundred(you.skill) },
    computer && {
      name: "Their skill",
      detail: `${computer.decisions} choices`,
      change: inHundred(-computer.skill),
    },
  ].filter((entry) => entry !== undefined);
  // Worked out from the rounded figures, so that the column adds up.
  const explained = known.reduce((sum, entry) => sum + entry.change, inHundred(balance.start));
  return [
    ...known,
    { name: "Unexplained", detail: "the rest", change: inHundred(balance.end) - explained },
  ];
}

/** @param {Entry & {widest: number}} props */
function Line({ name, detail, change, widest }) {
  const bar = {
    class: change < 0 ? "hurt" : "helped",
    style: { width: `${(50 * Math.abs(change)) / widest}%` },
  };
  return h(
    "li",
    null,
    h("span", null, name, h("small", null, detail)),
    h("span", { class: "see-saw" }, h("i", bar)),
    h("b", null, signed(change, 0)),
  );
}

/** The game as a sum: the chance at the start, plus luck, skill and the rest, is the result. */

import { h } from "../../vendor/preact.js";
import { Fold } from "../parts/sections.js";
import { percent, plural, signed } from "../parts/words.js";

/** @import { Review, Side } from "../../wire.js" */

/** @typedef {{name: string, detail: string, change: number}} Entry */
/** @typedef {Pick<Side, "luck" | "deals" | "skill" | "decisions">} Share */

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
    Fold,
    { title: "Luck and skill" },
    h("p", null, review.accounts),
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
      "Each line is what it added to your chance, or took away, rounded. Luck is what each " +
        "deal and cut brought, against what could be expected. Skill is what the choices gave " +
        "up, judged only on what could be seen at the time. The rest is not claimed for either. " +
        "A line can pass 100, since a game can be all but won and then lost.",
    ),
  );
}

/**
 * All from the player's side: the opponent's good luck counts against them.
 * @param {Review} review
 * @returns {Entry[]}
 */
function entriesOf({ by_seat, seat, seats, balance }) {
  const { side, partner } = seats[seat];
  const rivals = by_seat.filter((_, other) => seats[other].side !== side);
  // What one of two rival sides gains comes only half from you.
  const rivalSides = new Set(seats.map((one) => one.side)).size - 1;
  /** @type {[string, Share, number][]} */
  const shares = [["Your", by_seat[seat], 1]];
  if (partner !== null) shares.push(["Partner’s", by_seat[partner], 1]);
  if (rivals.length) shares.push(["Their", together(rivals), -1 / rivalSides]);
  const known = [luckOf, skillOf].flatMap((entry) => shares.map((share) => entry(...share)));
  const rest = { name: "Unexplained", detail: "the rest", change: inHundred(balance.unexplained) };
  return [...known, rest];
}

/** @param {Side[]} sides @returns {Share} */
function together(sides) {
  const sum = (/** @type {keyof Share} */ key) => sides.reduce((all, side) => all + side[key], 0);
  return {
    luck: sum("luck"),
    deals: sum("deals"),
    skill: sum("skill"),
    decisions: sum("decisions"),
  };
}

/** @param {string} whose @param {Share} side @param {number} sign @returns {Entry} */
function luckOf(whose, { luck, deals }, sign) {
  const [change, dealt] = [inHundred(sign * luck), inHundred(sign * deals)];
  const name = change === 0 ? `${whose} luck` : `${whose} ${luck > 0 ? "good" : "bad"} luck`;
  return { name, detail: `deals ${signed(dealt, 0)}, cuts ${signed(change - dealt, 0)}`, change };
}

/** @param {string} whose @param {Share} side @param {number} sign @returns {Entry} */
function skillOf(whose, { skill, decisions }, sign) {
  const detail = `skill, in ${plural(decisions, "decision")}`;
  return { name: `${whose} choices`, detail, change: inHundred(sign * skill) };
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

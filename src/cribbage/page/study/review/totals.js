/** A Solitaire total beside what the same shuffle allowed. */

import { classes } from "../../lib/classes.js";
import { h } from "../../vendor/preact.js";
import { Section } from "../parts/sections.js";

/** @import { Rules, SolitaireTotals } from "../../wire.js" */

/** @param {SolitaireTotals & {rules: Rules}} props */
export function Totals({ total, best_play, hindsight, text, rules }) {
  const toBeat = rules.to_beat ?? 0;
  /** @param {number} points */
  const along = (points) => `${(100 * points) / Math.max(rules.track, hindsight)}%`;
  /** @param {string} name @param {number} points */
  const bar = (name, points) =>
    h(
      "li",
      null,
      h("span", { class: "apart" }, name, h("b", null, points)),
      h(
        "span",
        { class: "total-bar" },
        h("i", { class: classes(points > toBeat && "winning"), style: { width: along(points) } }),
        h("i", { class: "post", style: { left: along(toBeat) } }),
      ),
    );
  return h(
    Section,
    { title: "What this shuffle allowed" },
    h(
      "div",
      { class: "totals" },
      h(
        "ul",
        null,
        bar("Your total", total),
        bar("Best play, without peeking", best_play),
        bar("The most, with hindsight", hindsight),
      ),
      h(
        "span",
        { class: "soft", "aria-hidden": true, style: { marginLeft: along(toBeat) } },
        toBeat,
      ),
    ),
    h("p", null, text),
  );
}

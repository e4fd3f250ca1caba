/** A Solitaire total beside what the same shuffle allowed. */

import { classes } from "../../lib/classes.js";
import { h } from "../../vendor/preact.js";
import { Section } from "../parts/sections.js";

/** @import { SolitaireTotals } from "../types.js" */

const TO_BEAT = 101;
const TRACK = 121;

/** @param {SolitaireTotals} props */
export function Totals({ total, best_play, hindsight, text }) {
  /** @param {number} points */
  const along = (points) => `${(100 * points) / Math.max(TRACK, hindsight)}%`;
  /** @param {string} name @param {number} points */
  const bar = (name, points) =>
    h(
      "li",
      null,
      h("span", { class: "apart" }, name, h("b", null, points)),
      h(
        "span",
        { class: "total-bar" },
        h("i", { class: classes(points > TO_BEAT && "winning"), style: { width: along(points) } }),
        h("i", { class: "post", style: { left: along(TO_BEAT) } }),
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
        { class: "soft", "aria-hidden": true, style: { marginLeft: along(TO_BEAT) } },
        TO_BEAT,
      ),
    ),
    h("p", null, text),
  );
}

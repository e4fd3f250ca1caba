/** The answer to a question, and why. */

import { address } from "../../lib/addresses.js";
import { classes } from "../../lib/classes.js";
import { Chips } from "../../ui/card.js";
import { CountRows } from "../../ui/count-rows.js";
import { Icon } from "../../ui/icon.js";
import { Worded } from "../../ui/worded.js";
import { useEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { TableOf } from "../parts/table-of.js";
import { percent } from "../parts/words.js";

/** @import { DrillAnswer, DrillQuestion } from "../../wire.js" */

const OPTIONS_SHOWN = 3;

/** @param {{cards: string[]}} [option] */
const ranksOf = (option) => option?.cards.map(([rank]) => rank).join();

/** @param {{asked: DrillQuestion, move: string, answer: DrillAnswer}} props */
export function Answer({ asked, move, answer }) {
  const { right, verdict, why, options } = answer;
  const said = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => said.current?.scrollIntoView({ block: "nearest" }), []);
  // Moves that differ only in suit take one row between them.
  const distinct = options.filter((option, at) => ranksOf(option) !== ranksOf(options[at - 1]));
  const rows = options
    .filter((option) => distinct.slice(0, OPTIONS_SHOWN).includes(option) || option.move === move)
    .map((option) => [
      [h(Chips, option), option.move === move && h("span", { class: "soft" }, " your choice")],
      percent(option.win, 1),
    ]);
  return [
    h(
      "div",
      { ref: said, class: "said-why flow" },
      h(
        "p",
        { class: classes("verdict", right && "right") },
        h(Icon, { name: right ? "check" : "close" }),
        h("span", null, h(Worded, { words: verdict })),
      ),
      why.length > 0 && h("p", null, h(Worded, { words: why })),
    ),
    answer.address
      ? [
          h(TableOf, {
            head: [asked.drill === "play" ? "Play" : "Send", "Chance of winning"],
            rows,
          }),
          h(
            "a",
            { class: "button", href: address(answer.address), target: "_blank" },
            "See it on the analysis board",
          ),
        ]
      : h(CountRows, { ...answer, starter: asked.starter }),
  ];
}

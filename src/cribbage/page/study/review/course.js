/** How the game went: the graph with its scales, and the way to the table. */

import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { Section } from "../parts/sections.js";
import { percent } from "../parts/words.js";
import { Graph } from "./graph.js";
import { across, dealStarts, placeOf, whenOf } from "./moments.js";

/** @import { Point, Review } from "../../wire.js" */
/** @import { Jump } from "./jumps.js" */

/** @param {{review: Review, jump: Jump}} props */
export function Course({ review, jump }) {
  const moments = review.graph;
  const [at, go] = useState(moments[1].at);
  const moment = moments[placeOf(moments, at)];
  return h(
    Section,
    { title: "Your chance of winning" },
    h("p", { class: "apart reading-off" }, whenOf(moment), h("b", null, percent(moment.win))),
    h(
      "div",
      { class: "chart" },
      h(
        "div",
        { class: "chart-scale", "aria-hidden": true },
        [1, 0.5, 0].map((mark) => h("span", null, percent(mark))),
      ),
      h(Graph, { review, at, go }),
      h(DealScale, { moments }),
    ),
    h("p", { class: "soft" }, "Drag along the line to pick a moment. Diamonds mark your slips."),
    h(
      Button,
      {
        id: "step-through",
        look: "primary",
        icon: "steps",
        onClick: () => jump("step-through", at),
      },
      "Step through on the table",
    ),
  );
}

/** @param {{moments: Point[]}} props */
function DealScale({ moments }) {
  const starts = dealStarts(moments);
  const numbers = starts.map((place, index) => {
    const middle = (place + (starts[index + 1] ?? moments.length - 1)) / 2;
    return h("span", { style: { left: `${across(moments, middle)}%` } }, moments[place].deal);
  });
  return h(
    "div",
    { class: "chart-foot deal-scale", "aria-hidden": true },
    h("span", null, "Deal"),
    numbers,
  );
}

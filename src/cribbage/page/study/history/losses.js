/** Where a player loses most, and the way to the drill for it. */

import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { Section } from "../parts/sections.js";
import { TableOf } from "../parts/table-of.js";
import { STREETS, titleOfTopic } from "../trainer/topics.js";

/** @import { Controls } from "../../table/types.js" */
/** @import { Losses } from "../../wire.js" */

/** @param {number} chance */
const inAHundred = (chance) => (100 * chance).toFixed(1);

/** @param {{losses: Losses[], table: Controls}} props */
export function WhereLost({ losses, table }) {
  if (!losses.length) return null;
  const { drill, dealer, cost, streets } = losses.reduce((a, b) => (b.cost > a.cost ? b : a));
  const street = streets.indexOf(Math.max(...streets)) + 1;
  const topic = { drill, dealer, street };
  const rows = losses.map((row) => [
    titleOfTopic(row),
    ...row.streets.map((lost, at) => {
      const figure = inAHundred(lost);
      return row.streets === streets && at + 1 === street ? h("mark", null, figure) : figure;
    }),
  ]);
  return h(
    Section,
    { title: "Where you lose most" },
    h(
      "p",
      null,
      h("b", null, titleOfTopic({ drill, dealer })),
      ` costs you ${inAHundred(cost)} wins in a hundred games, above all on `,
      `${STREETS[street - 1]} street.`,
    ),
    h(
      Button,
      { look: "primary", onClick: () => table.open("trainer", { topic, over: true }) },
      `Practise ${titleOfTopic(topic).toLowerCase()}`,
    ),
    h(
      "div",
      { class: "losses" },
      h(TableOf, { head: ["Street", "1st", "2nd", "3rd", "4th"], rows }),
    ),
    h("p", { class: "soft" }, "Wins given up in a hundred games, beside the best play."),
  );
}

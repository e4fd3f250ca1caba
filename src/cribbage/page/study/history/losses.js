/** Where a player loses most, and the way to the drill for it. */

import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { Section } from "../parts/sections.js";
import { TableOf } from "../parts/table-of.js";
import { percent } from "../parts/words.js";
import { STREETS, titleOfTopic } from "../trainer/topics.js";

/** @import { Controls } from "../../table/types.js" */
/** @import { Losses } from "../../wire.js" */

/** Fewer reviewed games than this show a bad day, and not a habit. */
const ENOUGH_GAMES = 10;

/** @param {{losses: Losses[], games: number, table: Controls}} props */
export function WhereLost({ losses, games, table }) {
  if (!losses.length) return null;
  const { drill, dealer, cost, streets } = losses.reduce((a, b) => (b.cost > a.cost ? b : a));
  const street = streets.indexOf(Math.max(...streets)) + 1;
  const topic = { drill, dealer, street };
  const rows = losses.map((row) => [
    titleOfTopic(row),
    ...row.streets.map((lost, at) => {
      const figure = percent(lost, 1);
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
      ` has cost you most, above all on ${STREETS[street - 1]} street. `,
      games < ENOUGH_GAMES
        ? `That is from only ${games === 1 ? "one game" : `${games} games`}, so it may not be a habit.`
        : `It gives up ${percent(cost, 1)} of a win in an average game.`,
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
    h(
      "p",
      { class: "soft" },
      "How much of a win you gave up in an average game, beside the best play.",
    ),
  );
}

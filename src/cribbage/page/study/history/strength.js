/** How good am I? The chance of beating each level, judged by choices and not by results. */

import { capitalised } from "../../lib/words.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Section } from "../parts/sections.js";
import { Tabs } from "../parts/tabs.js";
import { percent, plural } from "../parts/words.js";
import { Trend } from "./trend.js";

/** @import { Chances, ChancesAfter, Estimate, Strength } from "../../wire.js" */

/** @typedef {keyof Chances} Part */

const TITLE = "How good am I?";
const PARTS = { whole: "In all", discards: "Discards", play: "Pegging" };
const CAPTIONS = {
  whole: "How often you would beat each level, by all your choices:",
  discards: "How often your discards would win, if you both pegged alike:",
  play: "How often your pegging would win, if you both discarded alike:",
};
/** With fewer games than this, the ranges are still wide. */
const ENOUGH_GAMES = 10;

/** Never a certainty. @param {number} chance */
const inHundred = (chance) => Math.min(Math.max(Math.round(100 * chance), 1), 99);

/** @param {Strength} props */
export function HowGood({ games, needed, levels, nearest, trend }) {
  const [part, setPart] = useState(/** @type {Part} */ ("whole"));
  if (!nearest) {
    const more = needed - games === 1 ? "one more game" : `${needed - games} more games`;
    const words = `Finish ${more} without hints, to see how often you would beat each level.`;
    return h(Section, { title: TITLE }, h("p", null, words));
  }
  return h(
    Section,
    { title: TITLE },
    h(
      "p",
      null,
      `By your choices in your last ${games} games without hints, you would beat `,
      h("b", null, capitalised(nearest)),
      ` about ${inHundred(levels[nearest].whole.chance)} times in 100.`,
      games < ENOUGH_GAMES && ` That is rough until you have played ${ENOUGH_GAMES}.`,
    ),
    h(Tabs, {
      legend: "Judge by",
      among: Object.entries(PARTS),
      value: part,
      onChange: (chosen) => setPart(/** @type {Part} */ (chosen)),
    }),
    h("p", null, CAPTIONS[part]),
    h(
      "ul",
      { class: "strengths" },
      Object.entries(levels).map(([level, chances]) => h(Range, { level, ...chances[part] })),
    ),
    h(
      "p",
      { class: "soft" },
      "This judges your choices, and not your cards or your results. Nine times in ten, the truth lies within the range.",
    ),
    trend.length > 1 && h(OverTime, { trend, part, level: capitalised(nearest) }),
  );
}

/** @param {Estimate & {level: string}} props */
function Range({ level, chance, low, high }) {
  return h(
    "li",
    { style: { "--low": low, "--high": high, "--chance": chance } },
    h("span", null, capitalised(level)),
    h("span", { class: "range", "aria-hidden": true }, h("i", null)),
    " ",
    h(
      "span",
      null,
      h("b", null, `${inHundred(chance)}%`),
      " ",
      h("small", null, `${inHundred(low)} to ${inHundred(high)}`),
    ),
  );
}

/** @param {{trend: ChancesAfter[], part: Part, level: string}} props */
function OverTime({ trend, part, level }) {
  const games = trend.map((game) => ({ date: game.date, line: game[part].chance, ...game[part] }));
  const bottom = Math.floor(10 * Math.min(...games.map(({ low }) => low))) / 10;
  const top = Math.ceil(10 * Math.max(...games.map(({ high }) => high))) / 10;
  const [first, last] = [games[0], games[games.length - 1]].map(({ line }) => percent(line));
  return [
    h("h4", null, `Against ${level}, game by game`),
    h(Trend, {
      games,
      scale: [bottom, Math.max(top, bottom + 0.1)],
      written: (chance) => percent(chance),
      label: `From ${first} to ${last}, over ${plural(games.length, "game")}`,
    }),
  ];
}

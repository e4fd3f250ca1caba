/** The headline figures and tables of each game. */

import { capitalised } from "../../lib/words.js";
import { named } from "../../ui/name.js";
import { h } from "../../vendor/preact.js";
import { Section } from "../parts/sections.js";
import { TableOf } from "../parts/table-of.js";
import { isOfPeople, percent } from "../parts/words.js";
import { WhereLost } from "./losses.js";
import { HowGood } from "./strength.js";

/** @import { Controls } from "../../table/types.js" */
/** @import { Figures, Statistics, Strength } from "../../wire.js" */

/** @param {Figures & {group: string, experts: Statistics["experts"] | null, strength: Strength | null, table: Controls}} props */
export function RaceFigures(props) {
  const { games, wins, levels, averages, errors, losses, experts, strength, group, table } = props;
  const people = isOfPeople(group);
  const byLevel = levels.map((row) => [
    people ? named(row.level ?? "") : capitalised(row.level ?? "other"),
    `${row.wins}\u00a0of\u00a0${row.games}`,
    row.skunks,
    row.skunked,
  ]);
  /** @param {"pone" | "dealer"} role @param {string} title */
  const byRole = (role, title) =>
    h(TableOf, {
      head: [title, "You", people ? "Them" : "Computer", ...(experts ? ["Experts"] : [])],
      rows: Object.keys(averages.you[role]).map((part) => [
        capitalised(part),
        ...[averages.you, averages.computer, ...(experts ? [experts] : [])].map(
          (who) => who[role][part]?.toFixed(1) ?? "–",
        ),
      ]),
    });
  return [
    group === "pass-and-play" &&
      h("p", { class: "soft" }, "“You” is whoever was entered under “Your name”."),
    h(Headlines, { figures: { Played: games, Won: wins, "Win rate": percent(wins / games) } }),
    strength && h(HowGood, strength),
    h(WhereLost, { losses, games: errors.length, table }),
    h(
      Section,
      { title: "Wins and skunks" },
      h(TableOf, {
        head: [people ? "Against" : "Level", "Won", "Skunks given", "Skunks taken"],
        rows: byLevel,
      }),
    ),
    h(
      Section,
      { title: "Average points a deal" },
      byRole("dealer", "As dealer"),
      byRole("pone", "As pone"),
      experts &&
        h(
          "p",
          { class: "soft" },
          "The experts’ figures are John Chambers’s, from the American Cribbage Congress.",
        ),
    ),
  ];
}

/** @param {Figures} props */
export function SolitaireFigures({ games, wins, ties, average, best }) {
  const figures = {
    Played: games,
    Won: wins,
    "Win rate": percent(wins / games),
    Tied: ties,
    Average: average.toFixed(1),
    Best: best,
  };
  return h(Headlines, { figures });
}

/** @param {{figures: Record<string, string | number>}} props */
function Headlines({ figures }) {
  const tiles = Object.entries(figures).map(([name, figure]) =>
    h("div", { class: "inset" }, h("dt", { class: "soft" }, name), h("dd", null, figure)),
  );
  return h("dl", { class: "headlines" }, tiles);
}

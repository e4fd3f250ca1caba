/** The last screen: the winning point, where the points came from, and the hands never counted. */

import { standingOf } from "../game/match.js";
import { isYou, playersFrom } from "../game/seats.js";
import { capitalised } from "../lib/words.js";
import { Headline, Links } from "../table/ending.js";
import { Pad } from "../table/pad.js";
import { partTitle, who } from "../table/titles.js";
import { Chips } from "../ui/card.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";

/** @import { Table } from "../game/fold.js" */
/** @import { BeatOf, Seat } from "../game/types.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { View } from "../wire.js" */

const SKUNKS = ["", " A skunk!", " A double skunk!"];

/** @param {{name: ComponentChildren, cards: string[], starter: string | null, points: number}} props */
function Line({ name, cards, starter, points }) {
  return h(
    "p",
    { class: "line" },
    h("span", null, name),
    h(Chips, { cards, starter }),
    h("strong", null, points),
  );
}

/** @param {Table} table @param {BeatOf<"counted" | "uncounted">} count */
function handLine(table, count) {
  const { cards, starter, total } = count;
  return h(Line, {
    name: partTitle(table, count),
    cards: [...cards, starter],
    starter,
    points: total,
  });
}

/** @param {BeatOf<"pegged">} pegged */
function pegLine({ call, items, points }) {
  const cards = [...new Set(items.flatMap((item) => item.cards))].slice(-5);
  return h(Line, { name: capitalised(call), cards, starter: null, points });
}

/** @param {{table: Table}} props */
function Split({ table }) {
  const anyMuggins = table.players.some(({ made }) => made.muggins);
  const parts = /** @type {const} */ (["pegging", "hands", "cribs", "muggins"]).slice(
    0,
    anyMuggins ? 4 : 3,
  );
  const heads = [...parts, "total"].map((part) => h("th", { scope: "col" }, capitalised(part)));
  const rows = playersFrom(table, table.near).map(({ look, name, made, score }) =>
    h(
      "tr",
      { class: look },
      h("th", { scope: "row" }, named(name)),
      parts.map((part) => h("td", null, made[part])),
      h("td", { class: "sum" }, score),
    ),
  );
  return h(
    "table",
    { class: "split" },
    h("thead", null, h("tr", null, h("td", null), heads)),
    h("tbody", null, rows),
  );
}

/** "You lead", "Ann leads". @param {Table} table @param {Seat} seat @param {string} verb */
const does = (table, seat, verb) => [who(table, seat), ` ${verb}${isYou(table, seat) ? "" : "s"}`];

/** @param {Table} table @param {BeatOf<"won">} won @param {View} view */
function howItEnded(table, { seat, skunks, match_points }, { match }) {
  /** @param {Seat} first */
  const scoreFrom = (first) =>
    playersFrom(table, first)
      .map(({ score }) => score)
      .join(" to ");
  const points = ` ${match_points} match points.`;
  if (!table.resigned) return `${scoreFrom(seat)}.${SKUNKS[skunks]}${points}`;
  const loser = table.resigned.seat;
  return [
    who(table, loser),
    ` resigned at ${scoreFrom(loser)}.`,
    match?.length === "first-to-7" && points,
  ];
}

/** @param {Table} table @param {View} view */
function matchLine(table, view) {
  const standing = standingOf(table, view);
  if (!standing) return null;
  const { title, ours, theirs, leader, decided } = standing;
  const tally = `${Math.max(ours, theirs)}–${Math.min(ours, theirs)}`;
  const lead = leader === null ? ["Level at"] : does(table, leader, decided ? "win" : "lead");
  return h(
    "p",
    { class: "afterword strong" },
    `${title}: `,
    lead,
    decided && " the match",
    ` ${tally}.`,
  );
}

/** @param {{table: Table}} props */
function LastPoints({ table }) {
  const { lastScore, uncounted, resigned } = table;
  if (resigned || !lastScore) return null;
  return h(
    "div",
    { class: "lines" },
    h("h3", { class: "eyebrow" }, "The winning point"),
    lastScore.type === "counted" ? handLine(table, lastScore) : pegLine(lastScore),
    uncounted.length > 0 && h("h3", { class: "eyebrow" }, "Never counted"),
    uncounted.map((count) => handLine(table, count)),
  );
}

/** @param {import("../table/types.js").ResultProps} props */
export function Result({ table, view, controls, afterword }) {
  const { end } = table;
  if (end?.type !== "won") return null;
  return h(
    Pad,
    { name: "result" },
    h(
      Headline,
      {
        title: [does(table, end.seat, "win"), isYou(table, end.seat) && "!"],
        line: howItEnded(table, end, view),
      },
      matchLine(table, view),
      afterword,
    ),
    h(Split, { table }),
    h(LastPoints, { table }),
    h(Links, {
      actions: [
        { label: "Fair deal?", icon: "shield", run: () => controls.open("proof") },
        { label: "New game", icon: "plus", run: () => controls.open("new-game") },
      ],
    }),
  );
}

/** The last screen: the winning point, where the points came from, and the hands never counted. */

import { partName, playersFrom } from "../game/seats.js";
import { capitalised } from "../lib/words.js";
import { Headline, Links } from "../table/ending.js";
import { Pad } from "../table/pad.js";
import { Chips } from "../ui/card.js";
import { h } from "../vendor/preact.js";

/** @import { Table } from "../game/fold.js" */
/** @import { BeatOf } from "../game/types.js" */

const SKUNKS = ["", " A skunk!", " A double skunk!"];

/** @param {{name: string, cards: string[], starter: string | null, points: number}} props */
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
    name: partName(table, count),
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
  const rows = playersFrom(table, table.seat).map(({ look, name, made, score }) =>
    h(
      "tr",
      { class: look },
      h("th", { scope: "row" }, name),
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

/** @param {import("../table/types.js").ResultProps} props */
export function Result({ table, controls }) {
  const { end, lastScore, uncounted } = table;
  if (end?.type !== "won" || !lastScore) return null;
  const winner = table.players[end.seat];
  const [high, low] = [Math.max(...end.scores), Math.min(...end.scores)];
  return h(
    Pad,
    { name: "result" },
    h(Headline, {
      title: winner.look === "you" ? "You win!" : `${winner.name} wins`,
      line: `${high} to ${low}.${SKUNKS[end.skunks]} ${end.match_points} match points.`,
    }),
    h(Split, { table }),
    h(
      "div",
      { class: "lines" },
      h("h3", { class: "eyebrow" }, "The winning point"),
      lastScore.type === "counted" ? handLine(table, lastScore) : pegLine(lastScore),
      uncounted.length > 0 && h("h3", { class: "eyebrow" }, "Never counted"),
      uncounted.map((count) => handLine(table, count)),
    ),
    h(Links, {
      actions: [
        { label: "Fair deal?", icon: "shield", run: () => controls.open("proof") },
        { label: "New game", icon: "plus", run: () => controls.open("new-game") },
      ],
    }),
  );
}

/** The finished deals, with their cards. */

import { hasPlay, SOLITAIRE_HANDS } from "../game/seats.js";
import { capitalised } from "../lib/words.js";
import { Chip, Chips } from "../ui/card.js";
import { h } from "../vendor/preact.js";

/** @import { Deal, Table } from "../game/fold.js" */

/** @param {Table} table */
const dealNumbers = ({ rules }) => Array.from({ length: rules.deals ?? 0 }, (_, at) => at + 1);

/** @param {Table} table @param {number} number */
const finished = (table, number) =>
  table.deals.find((deal) => deal.number === number && deal.show[2]?.done);

/** @param {Deal} deal @param {boolean} played */
function cells({ starter, heels, spent, pile, show, points }, played) {
  const pegged = [...spent, ...pile].reduce((sum, laid) => sum + laid.points, 0);
  return [
    h(
      "td",
      null,
      starter && h(Chip, { card: starter, starter: true }),
      heels > 0 && h("small", null, `heels ${heels}`),
    ),
    played && h("td", null, h("b", null, pegged)),
    show.map(({ cards, count }) =>
      h(
        "td",
        null,
        h("span", { class: "scored-four" }, h(Chips, { cards }), h("b", null, count?.total)),
      ),
    ),
    h("td", { class: "sum" }, points),
  ];
}

/** @param {import("../table/types.js").Scene} props */
export function ScoreSheet({ table }) {
  const parts = table.rules.parts.map((part) => SOLITAIRE_HANDS[part] ?? capitalised(part));
  const heads = ["Starter", ...parts, "Score"].map((name) => h("th", { scope: "col" }, name));
  const rows = dealNumbers(table).map((number) => {
    const deal = finished(table, number);
    return h(
      "tr",
      null,
      deal
        ? cells(deal, hasPlay(table))
        : h("td", { colSpan: heads.length, class: "unplayed" }, `Deal ${number}`),
    );
  });
  return h(
    "table",
    { class: "score-sheet" },
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, rows),
  );
}

/** The same in brief. @param {import("../table/types.js").Scene} props */
export function DealScores({ table }) {
  if (table.rules.deals === 1) return null;
  const scores = dealNumbers(table).map((number) =>
    h(
      "div",
      null,
      h("dt", { class: "caption" }, `Deal ${number}`),
      h("dd", null, finished(table, number)?.points ?? "–"),
    ),
  );
  return h("dl", { class: "deal-scores" }, scores);
}

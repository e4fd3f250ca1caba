/** The finished deals, with their cards. */

import { Chip, Chips } from "../ui/card.js";
import { h } from "../vendor/preact.js";
import { DEALS } from "./terms.js";

/** @import { Deal } from "../game/fold.js" */

/** @param {Deal} deal */
function cells({ starter, heels, show, points }) {
  return [
    h(
      "td",
      null,
      starter && h(Chip, { card: starter, starter: true }),
      heels > 0 && h("small", null, `heels ${heels}`),
    ),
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
  const rows = Array.from({ length: DEALS }, (_, at) => {
    const deal = table.deals.at(at);
    return h(
      "tr",
      null,
      deal?.show[2]?.done
        ? cells(deal)
        : h("td", { colSpan: 5, class: "unplayed" }, `Deal ${at + 1}`),
    );
  });
  const heads = ["Starter", "Hand 1", "Hand 2", "Crib", "Score"].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return h(
    "table",
    { class: "score-sheet" },
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, rows),
  );
}

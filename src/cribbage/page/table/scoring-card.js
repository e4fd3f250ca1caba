/** What scores, on a card beside the table. */

import { h } from "../vendor/preact.js";

/** Each with its points in a hand, and in the play. @param {number} kept */
const scores = (kept) => [
  ["Fifteen", "2", "2"],
  ["Pair, three, four alike", "2, 6, 12", "2, 6, 12"],
  ["Run of three or more", "1 a card", "1 a card"],
  ["Flush (crib: all five)", `${kept} or ${kept + 1}`, ""],
  ["Jack of starter’s suit", "1", ""],
  ["Starter is a jack (once)", "2", ""],
  ["Thirty-one", "", "2"],
  ["Go, or last card", "", "1"],
];

/** @param {{withPlay: boolean, kept?: number}} props */
export function ScoringCard({ withPlay, kept = 4 }) {
  const columns = withPlay ? 2 : 1;
  const heads = ["Hand", "Play"].slice(0, columns).map((name) => h("th", { scope: "col" }, name));
  const rows = scores(kept)
    .filter(([, inHand]) => withPlay || inHand)
    .map(([name, ...points]) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, name),
        points.slice(0, columns).map((one) => h("td", null, one)),
      ),
    );
  return h(
    "div",
    { class: "pad scoring-card" },
    h(
      "table",
      null,
      h("thead", null, h("tr", null, h("th", { scope: "col" }, "What scores"), heads)),
      h("tbody", null, rows),
    ),
  );
}

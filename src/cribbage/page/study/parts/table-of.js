/** A table whose first row and first column are headings. */

import { h } from "../../vendor/preact.js";

/** @import { ComponentChild } from "../../vendor/preact.js" */

/** @typedef {ComponentChild} Cell */

/** @param {{head: string[], rows: Cell[][]}} props */
export function TableOf({ head, rows }) {
  /** @param {Cell[]} cells */
  const row = ([name, ...values]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      values.map((value) => h("td", null, value)),
    );
  return h("table", null, h(TableHead, { head }), h("tbody", null, rows.map(row)));
}

/** @param {{head: string[]}} props */
export function TableHead({ head }) {
  return h(
    "thead",
    null,
    h(
      "tr",
      null,
      head.map((name) => h("th", { scope: "col" }, name)),
    ),
  );
}

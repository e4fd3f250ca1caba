/** The par holes, street by street. */

import { h } from "../../vendor/preact.js";
import { Fold } from "../parts/sections.js";
import { TableOf } from "../parts/table-of.js";

/** @import { ParHole } from "../../wire.js" */

/** @param {{holes: ParHole[]}} props */
export function Par({ holes }) {
  /** @param {string} street @param {boolean} dealer */
  const on = (street, dealer) =>
    holes
      .filter((par) => par.street === street && par.dealer === dealer)
      .map((par) => par.hole)
      .join(" and ") || "–";
  const rows = [...new Set(holes.map((par) => par.street))].map((street) => [
    street[0].toUpperCase() + street.slice(1),
    on(street, true),
    on(street, false),
  ]);
  return h(
    Fold,
    { title: "Par holes" },
    h(
      "p",
      null,
      "Begin a deal on a par hole, and average cards just get you home in time. When you are " +
        "near one, press for points. When your opponent is, defend.",
    ),
    h(TableOf, { head: ["Street", "As dealer", "As pone"], rows }),
  );
}

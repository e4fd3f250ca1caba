/** The whole game in words, latest deal first. */

import { PegMark } from "../board/peg.js";
import { h } from "../vendor/preact.js";

/** @import { Beat } from "../game/types.js" */

/** @param {Beat[]} beats @returns {{title: string, lines: Beat[]}[]} */
function byDeal(beats) {
  const deals = [{ title: "The cut for deal", lines: /** @type {Beat[]} */ ([]) }];
  for (const beat of beats) {
    if (beat.type === "new-deal") deals.unshift({ title: beat.text.replace(/\.$/, ""), lines: [] });
    else if (beat.text && beat.type !== "count-ended") deals[0].lines.push(beat);
  }
  return deals.filter((deal) => deal.lines.length);
}

/** @param {Beat} beat */
function line(beat) {
  if (!("score" in beat)) return h("li", null, beat.text);
  const misses = beat.type === "counted" ? beat.misses : [];
  return h(
    "li",
    { class: "scored" },
    h(PegMark, { seat: beat.by }),
    h("span", null, [beat.text, ...misses].join(" ")),
    h("span", { class: "gain" }, `+${beat.points}`, h("small", null, ` ${beat.score}`)),
  );
}

/** @param {{beats: Beat[]}} props */
export function Log({ beats }) {
  const deals = byDeal(beats);
  if (!deals.length)
    return h("p", { class: "log-empty" }, "Every card and every score will be written here.");
  return h(
    "div",
    { class: "log" },
    deals.map(({ title, lines }) =>
      h(
        "section",
        { key: title },
        h("h3", null, title),
        h("ol", { reversed: true }, lines.map(line).reverse()),
      ),
    ),
  );
}

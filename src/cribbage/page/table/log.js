/** The whole game in words, open at the latest. */

import { PegMark } from "../board/peg.js";
import { settings } from "../lib/settings.js";
import { Worded } from "../ui/worded.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { Component, h } from "../vendor/preact.js";

/** @import { Table } from "../game/fold.js" */
/** @import { Entry } from "../game/types.js" */
/** @import { View } from "../wire.js" */

/** @typedef {{at: number, text: string}} Aside a phrase, a hint or a change of seat, after `at` events */

/** @param {Entry} entry */
const worthWriting = (entry) =>
  entry.text && entry.type !== "count-ended" && !(entry.type === "dealt" && !entry.cards.length);

/** @param {Entry[]} entries @param {Aside[]} asides each is written where it happened */
function byDeal(entries, asides) {
  const saidAt = (/** @type {number} */ events) => asides.filter(({ at }) => at === events);
  const deals = [
    { title: "The cut for deal", lines: /** @type {(Entry | Aside)[]} */ (saidAt(0)) },
  ];
  for (const [at, entry] of entries.filter(({ type }) => type !== "call").entries()) {
    if (entry.type === "new-deal") deals.push({ title: entry.text, lines: [] });
    else if (worthWriting(entry)) deals[deals.length - 1].lines.push(entry);
    deals[deals.length - 1].lines.push(...saidAt(at + 1));
  }
  return deals.filter((deal) => deal.lines.length);
}

/** A long game has hundreds of lines, and each is drawn only once. */
class Line extends Component {
  /** @param {{entry: Entry}} next */
  shouldComponentUpdate(next) {
    return next.entry !== this.props.entry;
  }

  /** @param {{table: Table, entry: Entry}} props */
  render({ table, entry }) {
    if (!("score" in entry)) return h("li", null, h(Worded, { words: entry.words }));
    const misses = settings().notes && entry.type === "counted" ? entry.misses : [];
    return h(
      "li",
      { class: "scored" },
      h(PegMark, table.players[entry.seat]),
      h("span", null, [entry.text, ...misses].join(" ")),
      h("span", { class: "gain" }, `+${entry.points}`, h("small", null, ` ${entry.score}`)),
    );
  }
}

/** @param {{table: Table, entries: Entry[], view?: View | null}} props */
export function Log({ table, entries, view }) {
  const { notices = [], seat_changes: changes = [] } = view ?? {};
  const log = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    const scroller = log.current?.parentElement;
    scroller?.scrollTo(0, scroller.scrollHeight);
  }, [entries.length, notices.at(-1)?.number, changes.length]);

  const deals = byDeal(entries, [...changes, ...notices]).map(({ title, lines }) =>
    h(
      "section",
      { key: title },
      h("h3", null, title),
      h(
        "ol",
        null,
        lines.map((line) =>
          "type" in line ? h(Line, { table, entry: line }) : h("li", { class: "aside" }, line.text),
        ),
      ),
    ),
  );
  const empty = h("p", { class: "log-empty" }, "Every card and every score will be written here.");
  return h("div", { ref: log, class: "log" }, deals.length ? deals : empty);
}

/** The whole game in words, open at the latest. */

import { PegMark } from "../board/peg.js";
import { settings } from "../lib/settings.js";
import { Worded } from "../ui/worded.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { Component, h } from "../vendor/preact.js";

/** @import { Table } from "../game/fold.js" */
/** @import { Beat } from "../game/types.js" */
/** @import { NoticeView, View } from "../wire.js" */

/** @param {Beat} beat */
const worthWriting = (beat) =>
  beat.text && beat.type !== "count-ended" && !(beat.type === "dealt" && !beat.cards.length);

/** @param {Beat[]} beats @param {NoticeView[]} notices each is written where it was said */
function byDeal(beats, notices) {
  const saidAt = (/** @type {number} */ events) => notices.filter(({ at }) => at === events);
  const deals = [
    { title: "The cut for deal", lines: /** @type {(Beat | NoticeView)[]} */ (saidAt(0)) },
  ];
  for (const [at, beat] of beats.filter(({ type }) => type !== "call").entries()) {
    if (beat.type === "new-deal") deals.push({ title: beat.text, lines: [] });
    else if (worthWriting(beat)) deals[deals.length - 1].lines.push(beat);
    deals[deals.length - 1].lines.push(...saidAt(at + 1));
  }
  return deals.filter((deal) => deal.lines.length);
}

/** A long game has hundreds of lines, and each is drawn only once. */
class Line extends Component {
  /** @param {{beat: Beat}} next */
  shouldComponentUpdate(next) {
    return next.beat !== this.props.beat;
  }

  /** @param {{table: Table, beat: Beat}} props */
  render({ table, beat }) {
    if (!("score" in beat)) return h("li", null, h(Worded, { words: beat.words }));
    const misses = settings().notes && beat.type === "counted" ? beat.misses : [];
    return h(
      "li",
      { class: "scored" },
      h(PegMark, table.players[beat.seat]),
      h("span", null, [beat.text, ...misses].join(" ")),
      h("span", { class: "gain" }, `+${beat.points}`, h("small", null, ` ${beat.score}`)),
    );
  }
}

/** @param {{table: Table, beats: Beat[], view?: View | null}} props */
export function Log({ table, beats, view }) {
  const notices = view?.notices ?? [];
  const log = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    const scroller = log.current?.parentElement;
    scroller?.scrollTo(0, scroller.scrollHeight);
  }, [beats.length, notices.at(-1)?.number]);

  const deals = byDeal(beats, notices).map(({ title, lines }) =>
    h(
      "section",
      { key: title },
      h("h3", null, title),
      h(
        "ol",
        null,
        lines.map((line) =>
          "type" in line ? h(Line, { table, beat: line }) : h("li", { class: "aside" }, line.text),
        ),
      ),
    ),
  );
  const empty = h("p", { class: "log-empty" }, "Every card and every score will be written here.");
  return h("div", { ref: log, class: "log" }, deals.length ? deals : empty);
}

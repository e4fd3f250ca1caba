/** Every real choice of either player, graded, deal by deal. */

import { boardAt } from "../../lib/study-links.js";
import { Chips } from "../../ui/card.js";
import { Icon } from "../../ui/icon.js";
import { Worded } from "../../ui/worded.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Fold, Section } from "../parts/sections.js";
import { seatsByName, Tabs } from "../parts/tabs.js";
import { plural } from "../parts/words.js";
import { Badge, GRADES, isFault } from "./grades.js";
import { bookmarkIn, setBookmark } from "./jumps.js";
import { shownFor } from "./moments.js";

/** @import { Controls } from "../../table/types.js" */
/** @import { Decision, Review, View } from "../../wire.js" */
/** @import { Jump } from "./jumps.js" */

const VERBS = { discard: "Sent", play: "Played", count: "Counted" };

/** @param {Decision} decision */
const idOf = ({ at }) => `choice-${at}`;

/** @param {{view: View, review: Review, jump: Jump, table: Controls}} props */
export function Choices({ view, review, jump, table }) {
  const visited = review.decisions.find((one) => idOf(one) === bookmarkIn(view.id));
  const [seat, setSeat] = useState(visited?.seat ?? review.seat);
  const own = review.decisions.filter((one) => one.seat === seat);
  const deals = [...new Set(own.map((one) => one.deal))].map((deal) =>
    h(Deal, {
      key: deal,
      deal,
      decisions: own.filter((one) => one.deal === deal),
      view,
      jump,
      table,
    }),
  );
  const tally = Object.entries(GRADES).map(([grade, many]) => {
    const count = own.filter((one) => one.grade === grade).length;
    return h("li", null, h("b", null, count), count === 1 ? grade : many);
  });
  return h(
    Section,
    { title: "Every choice" },
    review.seats.length > 1 &&
      h(Tabs, {
        legend: "Whose choices",
        among: seatsByName(review.seats),
        value: String(seat),
        onChange: (at) => setSeat(Number(at)),
      }),
    h("ul", { class: "tally" }, tally),
    h("div", null, deals),
  );
}

/** @param {{deal: number, decisions: Decision[], view: View, jump: Jump, table: Controls}} props */
function Deal({ deal, decisions, view, jump, table }) {
  const faults = decisions.filter((one) => isFault(one.grade)).length;
  const unsure = decisions.some((one) => one.turns_on_suits);
  const aside = faults ? plural(faults, "slip") : unsure ? "Flush or nobs?" : "Well played";
  return h(
    Fold,
    { title: `Deal ${deal}`, aside },
    decisions.map(({ board }) => board && h("p", { class: "soft" }, board)),
    decisions.map((decision) =>
      h(
        "div",
        { class: "graded-move" },
        h(Graded, { view, decision, jump }),
        h(Onward, { view, decision, from: idOf(decision), table }),
      ),
    ),
  );
}

/** @param {{view: View, decision: Decision, jump: Jump}} props */
function Graded({ view, decision, jump }) {
  const id = idOf(decision);
  return h(
    "button",
    { type: "button", id, class: "graded inset", onClick: () => jump(id, decision.at + 1) },
    h(
      "span",
      { class: "apart" },
      h("b", null, `${VERBS[decision.kind]} `, h(Chips, { cards: decision.cards })),
      h(Badge, decision),
    ),
    decision.kind === "count" ? h(Counted, { view, decision }) : h(Situation, decision),
    h("span", null, h(Worded, { words: decision.comment_words })),
    h("span", { class: "visually-hidden" }, " See it on the table."),
  );
}

/**
 * Where a choice can be taken further. `from` is the id of what to come back to.
 * @param {{view: View, decision: Decision, from: string, table: Controls}} props
 */
export function Onward({ view, decision: { kind, at, seat }, from, table }) {
  const href = kind !== "count" && boardAt(view, at + 1);
  if (!href) return null;
  const bookmark = () => setBookmark(view.id, from);
  function playOut() {
    const moment = { at, seat, from: "from this choice" };
    bookmark();
    table.open("play-out", { id: view.id, game: view.game, ...moment, over: true });
  }
  return h(
    "div",
    { class: "onward" },
    seat === view.seat &&
      h("button", { type: "button", onClick: playOut }, h(Icon, { name: "cards" }), "Play it out"),
    h("a", { href, onClick: bookmark }, h(Icon, { name: "search" }), "Analysis board"),
  );
}

/** @param {{view: View, decision: Decision}} props */
function Counted({ view, decision }) {
  const shown = shownFor(view, decision);
  if (!shown) return null;
  const { title, cards, starter } = shown;
  return h(
    "span",
    { class: "held soft" },
    h("span", null, `${title} `, h(Chips, { cards: [...cards, starter], starter })),
  );
}

/** The cards that there were to choose from, and the pile. @param {Decision} props */
function Situation({ hand, pile, count }) {
  return h(
    "span",
    { class: "held soft" },
    h("span", null, "From ", h(Chips, { cards: hand })),
    pile.length > 0 && h("span", null, " after ", h(Chips, { cards: pile }), ` (count ${count})`),
  );
}

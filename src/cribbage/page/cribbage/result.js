/** The last screen: the winning point, where the points came from, and the hands never counted. */

import { cardOf, inMatch, isByPoints, isCard, standingOf } from "../game/match.js";
import { isYou, playersFrom, sidesFrom } from "../game/seats.js";
import { classes } from "../lib/classes.js";
import { guestAt } from "../lib/occupants.js";
import { capitalised } from "../lib/words.js";
import { Headline, Links, setUpOf } from "../table/ending.js";
import { Pad } from "../table/pad.js";
import { partTitle, who } from "../table/titles.js";
import { Chips } from "../ui/card.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";

/** @import { Table } from "../game/fold.js" */
/** @import { EntryOf, Seat } from "../game/types.js" */
/** @import { Action, Controls } from "../table/types.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { View } from "../wire.js" */

const SKUNKS = ["", "A skunk", "A double skunk"];
const SKUNKED = ["", "skunked", "double skunked"];

/** @param {{name: ComponentChildren, cards: string[], starter: string | null, points: number}} props */
function Line({ name, cards, starter, points }) {
  return h(
    "p",
    { class: "line" },
    h("span", null, name),
    h(Chips, { cards, starter }),
    h("strong", null, points),
  );
}

/** @param {Table} table @param {EntryOf<"counted" | "uncounted">} count */
function handLine(table, count) {
  const { cards, starter, total } = count;
  return h(Line, {
    name: partTitle(table, count),
    cards: [...cards, starter],
    starter,
    points: total,
  });
}

/** @param {EntryOf<"pegged">} pegged */
function pegLine({ call, items, points }) {
  const cards = [...new Set(items.flatMap((item) => item.cards))];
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
  const rows = sidesFrom(table, table.near).flatMap((side) =>
    side.map(({ look, name, made, score }, at) =>
      h(
        "tr",
        { class: classes(look, at > 0 && "partner") },
        h("th", { scope: "row" }, named(name)),
        parts.map((part) => h("td", null, made[part])),
        at === 0 && h("td", { class: "sum", rowSpan: side.length }, score),
      ),
    ),
  );
  return h(
    "table",
    { class: "split", style: { "--figures": heads.length } },
    h("thead", null, h("tr", null, h("td", null), heads)),
    h("tbody", null, rows),
  );
}

/** A seat and any partner, you first. @param {Table} table @param {Seat} seat */
const sideOf = (table, seat) =>
  playersFrom(table, table.seat).filter(({ side }) => side === table.players[seat].side);

/** "You lead", "Ann leads", "You and Bob lead". @param {Table} table @param {Seat} seat @param {string} verb */
function does(table, seat, verb) {
  const [first, partner] = sideOf(table, seat);
  const plural = partner || isYou(table, seat);
  const both = partner && [" and ", named(partner.name)];
  return [who(table, first.seat), both, ` ${verb}${plural ? "" : "s"}`];
}

/** Where there are two losers, each is judged apart. @param {Table} table @param {EntryOf<"won">} won */
function skunksOf(table, { seat, skunks, skunked }) {
  const losers = sidesFrom(table, seat).slice(1);
  if (losers.length === 1) return skunks > 0 && ` ${SKUNKS[skunks]}!`;
  return losers.map(([{ seat }]) => {
    const fate = ` ${isYou(table, seat) ? "are" : "is"} ${SKUNKED[skunked[seat]]}!`;
    return skunked[seat] > 0 && [" ", who(table, seat), fate];
  });
}

/** @param {Table} table @param {EntryOf<"won">} won @param {View} view */
function howItEnded(table, won, { match, rules, played_out }) {
  /** @param {Seat} first */
  function scoreFrom(first) {
    const [own, ...others] = sidesFrom(table, first).map(([{ score }]) => score);
    return others.length > 1 ? `${own}, against ${others.join(" and ")}` : `${own} to ${others[0]}`;
  }
  // A match that goes by games won has no use for them.
  const unit = rules.match_points && (!match || isCard(match)) ? "game" : "match";
  const points =
    !played_out && (!match || isByPoints(match)) && ` ${won.match_points} ${unit} points.`;
  if (!table.resigned) return [`${scoreFrom(won.seat)}.`, skunksOf(table, won), points];
  const loser = table.resigned.seat;
  return [who(table, loser), ` resigned at ${scoreFrom(loser)}.`, match && points];
}

/** @param {Table} table @param {View} view */
function matchLine(table, view) {
  const standing = standingOf(table, view);
  if (!standing) return null;
  const { title, tallies, leader, decided } = standing;
  const givenUp = !guestAt(view) && Boolean(view.rematch?.declined.length);
  const ending = givenUp && [h("br", null), " The match was given up."];
  if (view.match && isCard(view.match)) {
    const { winner } = view.match;
    const news = winner === null ? `${title}.` : [does(table, winner, "win"), " the card."];
    const whose = isYou(table, table.near) ? "Your" : [who(table, table.near), "’s"];
    const card = h(
      "span",
      { class: "own-card" },
      whose,
      ` card: ${cardOf(view.match, table.near)}`,
    );
    return h("p", { class: "afterword strong" }, news, " ", card, ending);
  }
  const lead = leader === null ? ["Level at"] : does(table, leader, decided ? "win" : "lead");
  return h(
    "p",
    { class: "afterword strong" },
    `${title}: `,
    lead,
    decided && " the match",
    ` ${tallies.toSorted((one, other) => other - one).join("–")}.`,
    ending,
  );
}

/** It also says why the columns do not add up to the totals. @param {Table} table */
function playedOutLine(table) {
  const scores = sidesFrom(table, table.near).map(([{ seat }]) => table.rules.head_start[seat]);
  const score = h("span", { style: { whiteSpace: "nowrap" } }, scores.join("–"));
  return h("p", { class: "afterword" }, "Played out from ", score, ", so it does not count.");
}

/** @param {{table: Table}} props */
function LastPoints({ table }) {
  const { lastScore, uncounted, resigned } = table;
  if (resigned || !lastScore) return null;
  return h(
    "div",
    { class: "lines" },
    h("h3", { class: "eyebrow" }, "The winning point"),
    lastScore.type === "counted" ? handLine(table, lastScore) : pegLine(lastScore),
    uncounted.length > 0 && h("h3", { class: "eyebrow" }, "Never counted"),
    uncounted.map((count) => handLine(table, count)),
  );
}

/** @param {View} view @param {Controls} controls @returns {Action} */
function wayOut(view, controls) {
  if (!view.can_leave)
    return { label: "New game", icon: "plus", run: () => controls.open(setUpOf(view)) };
  if (inMatch(view)) return { label: "Leave the match", run: () => controls.open("quit") };
  return { label: "No, thanks", run: () => controls.quit(["leave"]) };
}

/** @param {import("../table/types.js").ResultProps} props */
export function Result({ table, view, controls, afterword, refusal }) {
  const { end } = table;
  if (end?.type !== "won") return null;
  return h(
    Pad,
    { name: "result" },
    h(
      Headline,
      {
        title: [does(table, end.seat, "win"), isYou(table, sideOf(table, end.seat)[0].seat) && "!"],
        line: howItEnded(table, end, view),
      },
      matchLine(table, view),
      view.played_out && playedOutLine(table),
      afterword,
    ),
    h(Split, { table }),
    h(LastPoints, { table }),
    h(Links, {
      actions: [
        isCard(view.match)
          ? { label: "Scorecard", icon: "chart", run: () => controls.open("scorecard") }
          : !view.played_out && {
              label: "Fair deal?",
              icon: "shield",
              run: () => controls.open("proof"),
            },
        refusal || wayOut(view, controls),
      ],
    }),
  );
}

/** The seating for the wall, and a scorecard for each player. Both fit Letter and A4. */

import { Button } from "../study/parts/button.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";
import { Frame } from "./frame.js";
import { linesOf, playersOf } from "./games.js";
import { hrefOf } from "./places.js";
import { dayOf } from "./words.js";

/** @import { ClubRound, NightView } from "../wire.js" */

const GAMES_ACROSS = 14;

/** @param {ClubRound} round */
const numberOf = (round) => (round.make_up ? "Extra" : round.number);

/** @param {{night: NightView, place: string[], what: "seating" | "scorecards"}} props */
export function Printable({ night, place, what }) {
  const print = h(Button, { look: "primary", onClick: () => window.print() }, "Print");
  return h(
    Frame,
    {
      title: what === "seating" ? "Seating" : "Scorecards",
      back: [hrefOf(place), "Back to the night"],
      live: { view: night },
      foot: h("div", { class: "club-action" }, print),
    },
    h(
      "div",
      { class: "printed", tabIndex: 0, role: "group", "aria-label": "What will be printed" },
      what === "seating"
        ? h(Seating, { night })
        : playersOf(night).map((player) => h(Scorecard, { night, player })),
    ),
  );
}

/** @param {{night: NightView}} props */
function Seating({ night }) {
  const sheets = Math.ceil(night.rounds.length / GAMES_ACROSS);
  return Array.from({ length: sheets }, (_, at) => {
    const rounds = night.rounds.slice(at * GAMES_ACROSS, (at + 1) * GAMES_ACROSS);
    const rows = playersOf(night).map((player) => {
      const lines = linesOf(night, player);
      const cells = rounds.map((round) => {
        const line = lines.find((one) => one.round === round);
        return h("td", null, line && (line.game?.table ?? h("small", null, "out")));
      });
      return h("tr", null, h("th", { scope: "row" }, named(night.names[player])), cells);
    });
    const heads = ["Game", ...rounds.map(numberOf)].map((x) => h("th", { scope: "col" }, x));
    return h(
      "section",
      { class: "seating" },
      h("h2", null, "Your table for each game"),
      h("p", null, named(night.club), ` · ${dayOf(night.heading.date)}`),
      h("table", null, h("thead", null, h("tr", null, heads)), h("tbody", null, rows)),
    );
  });
}

/** @param {{night: NightView, player: string}} props */
function Scorecard({ night, player }) {
  const blanks = (/** @type {number} */ count) =>
    Array.from({ length: count }, () => h("td", null));
  const rows = linesOf(night, player).map(({ round, game, opponent }) => {
    const isBye = round.byes.includes(player);
    const otherwise = h("i", null, isBye ? "Bye" : "Sit out");
    return h(
      "tr",
      null,
      h("td", null, numberOf(round)),
      h("td", null, game?.table),
      h("th", { scope: "row" }, game ? named(night.names[opponent]) : otherwise),
      h("td", null, isBye && night.heading.rules.bye),
      blanks(2),
    );
  });
  const heads = ["Game", "Table", "Opponent", "Points", "Spread +", "Spread −"];
  const { skunk, double_skunk } = night.heading.rules;
  const points = `Win 2, skunk ${skunk}${double_skunk === skunk ? "" : `, double ${double_skunk}`}.`;
  return h(
    "section",
    { class: "scorecard" },
    h("h2", null, named(night.names[player])),
    h("p", null, named(night.club), ` · ${dayOf(night.heading.date)}`),
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      h("tbody", null, rows),
      h("tfoot", null, h("tr", null, h("th", { colSpan: 3, scope: "row" }, "Totals"), blanks(3))),
    ),
    h("p", null, `${points} The spread is 121 less the loser’s hole.`),
  );
}

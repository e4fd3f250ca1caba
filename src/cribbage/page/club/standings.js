/** The night's cards in order. */

import { classes } from "../lib/classes.js";
import { dotted, plural } from "../study/parts/words.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";
import { Empty } from "./frame.js";
import { cardText, placeText } from "./words.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @typedef {{place: number, shared: boolean, name: string, notes: ComponentChildren[], figure: string, own?: boolean}} Ranked */

/** @param {{heading: string, rows: Ranked[]}} props `heading` is over the figures */
export function Ranking({ heading, rows }) {
  const allLevel = rows.every(({ place }) => place === 1);
  const body = rows.map((row) =>
    h(
      "tr",
      { class: classes(row.place === 1 && !allLevel && "first", row.own && "own") },
      h("td", null, h("span", { class: "place" }, placeText(row))),
      h("th", { scope: "row" }, named(row.name), h("small", { class: "help" }, dotted(row.notes))),
      h("td", { class: "figure" }, row.figure),
    ),
  );
  const head = ["Place", "Player", heading].map((words) => h("th", { scope: "col" }, words));
  return h(
    "div",
    { class: "paper" },
    h("table", { class: "ranking" }, h("thead", null, h("tr", null, head)), h("tbody", null, body)),
  );
}

/** @param {{night: import("../wire.js").NightView, me?: string}} props */
export function Standings({ night, me }) {
  const { standings, names, rounds } = night;
  if (!standings.length) return h(Empty, null, "The standings start with the first result.");
  const rows = standings.map((card) => ({
    ...card,
    name: names[card.player],
    figure: cardText(card.written),
    own: card.player === me,
    notes: [
      plural(card.games, "game"),
      card.byes > 0 && plural(card.byes, "bye"),
      card.ahead_on && `ahead on ${card.ahead_on}`,
    ],
  }));
  const disputed = rounds.flatMap(({ games }) => games).filter((x) => x.result && x.accounts);
  const warning = `Results disagree in ${plural(disputed.length, "game")}. The first counts until the organiser chooses.`;
  return [
    h("h2", null, night.heading.finished ? "Final standings" : "Standings so far"),
    disputed.length > 0 && h("p", { class: "warning" }, warning),
    h(Ranking, { heading: "Card", rows }),
    h("p", { class: "soft" }, "A card is game points, then wins, then net spread."),
  ];
}

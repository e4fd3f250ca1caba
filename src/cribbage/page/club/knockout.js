/** A knockout's bracket, a round at a time so that a phone can read it, and the score of a match. */

import { classes } from "../lib/classes.js";
import { Button, DeleteButton } from "../study/parts/button.js";
import { OneOf } from "../ui/options.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { DrawForm } from "./knockout-draw.js";
import { enter } from "./outbox.js";
import { lengthText, sideText } from "./words.js";

/** @import { KnockoutMatch, KnockoutView, NightView } from "../wire.js" */
/** @import { NightProps } from "./night.js" */

/** @param {NightProps} props */
export function Knockout(props) {
  const { path, id, night, open } = props;
  const { knockout } = night;
  if (!knockout) return h(DrawForm, props);
  /** @param {KnockoutMatch} match @param {string} title */
  const onPick = (match, title) =>
    open(title, (props) => h(MatchForm, { ...props, knockout, match }));
  return [
    h(Bracket, { night, knockout, onPick }),
    h(DeleteButton, {
      label: "Call off this knockout",
      question: "Its draw and its scores will go, and you can draw another.",
      yes: "Yes, call it off",
      onDelete: () => enter(path, { type: "knockout", night: id, draw: null }),
    }),
  ];
}

/** @typedef {{night: NightView, knockout: KnockoutView, onPick?: (match: KnockoutMatch, title: string) => void}} BracketProps */

/** @param {BracketProps} props */
export function Bracket(props) {
  const { night, knockout, onPick } = props;
  const champion = knockout.rounds.at(-1)?.matches[0].winner ?? null;
  const { best_of, seeded } = knockout.draw;
  const terms = `${lengthText(best_of)}, ${seeded ? "seeded" : "drawn from a hat"}.`;
  // Matches are numbered as they are played, so that a later one can say where its sides come from.
  const played = knockout.rounds.flatMap(({ matches }) => matches).filter(({ bye }) => !bye);
  const numberOf = (/** @type {KnockoutMatch} */ match) => played.indexOf(match) + 1;
  const rounds = knockout.rounds.map(({ name, matches }, at) => {
    const byes = matches.filter(({ bye }) => bye).map(({ winner }) => winner ?? 0);
    const cards = matches.map((match, place) => {
      const before = knockout.rounds[at - 1]?.matches.slice(2 * place, 2 * place + 2) ?? [];
      const numbers = { number: numberOf(match), from: before.map(numberOf) };
      return !match.bye && h(Match, { ...props, match, ...numbers });
    });
    const passing = byes.map((side, at) => [at > 0 && "; ", sideText(night, side)]);
    return h(
      "section",
      { class: "flow" },
      h("h2", null, name),
      h("div", { class: "matches" }, cards),
      byes.length > 0 && h("p", { class: "soft" }, "With a bye: ", passing, "."),
    );
  });
  return [
    champion === null
      ? h("p", { class: "soft" }, terms, onPick && " Tap a match to score it.")
      : h(
          "p",
          { class: "champion", role: "status" },
          h("span", { class: "eyebrow" }, "The knockout is won by "),
          sideText(night, champion),
        ),
    h("div", { class: "bracket" }, rounds),
  ];
}

/** @param {BracketProps & {match: KnockoutMatch, number: number, from: number[]}} props */
function Match({ night, knockout, match, number, from, onPick }) {
  const isSet = !match.sides.includes(null);
  const sides = match.sides.map((side, at) =>
    h(
      "span",
      { class: classes("side", side === null ? "unknown" : side === match.winner && "won") },
      side !== null && knockout.draw.seeded && h("small", { title: "Seed" }, side + 1),
      h("span", null, side === null ? `Winner of match ${from[at]}` : sideText(night, side)),
      isSet && h("b", null, match.wins[at]),
    ),
  );
  const title = `Match ${number}`;
  const body = [h("span", { class: "eyebrow" }, title), sides];
  if (!onPick || !isSet) return h("div", { class: "match" }, body);
  return h("button", { type: "button", class: "match", onClick: () => onPick(match, title) }, body);
}

/** @param {NightProps & {knockout: KnockoutView, match: KnockoutMatch}} props */
function MatchForm({ path, id, night, knockout, match, close }) {
  const [wins, setWins] = useState(match.wins);
  const [sides, { needed }] = [match.sides.map(Number), knockout];
  /** @type {[number, string][]} */
  const among = Array.from({ length: needed + 1 }, (_, games) => [games, String(games)]);
  const choices = sides.map((side, at) => {
    const names = knockout.draw.sides[side].map((player) => night.names[player]).join(" and ");
    /** Only one side can have won. @param {number} games */
    const choose = (games) =>
      setWins(
        wins.map((own) => (games === needed ? Math.min(own, needed - 1) : own)).with(at, games),
      );
    return h(OneOf, {
      legend: `Games won by ${names}`,
      among,
      value: wins[at],
      onChange: (one) => choose(Number(one)),
    });
  });
  function save() {
    enter(path, { type: "match", night: id, knockout: knockout.id, sides, wins });
    close();
  }
  const warning = "If the winner changes, the later matches of the old winner stop counting.";
  return [
    choices,
    match.winner !== null && h("p", { class: "soft" }, warning),
    h(Button, { look: "primary", onClick: save }, "Save the score"),
  ];
}

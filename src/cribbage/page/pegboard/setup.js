/** The forms for a new game, and for its names alone. */

import { PegMark } from "../board/peg.js";
import { MATCH_LENGTHS } from "../game/match.js";
import { OneOf } from "../ui/options.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { NEEDED } from "./log.js";
import { COLOURS, cleanName, LOOKS } from "./words.js";

/** @import { Game, Length, Terms } from "./log.js" */

export const LONGEST_NAME = 40;

/** @type {[string, string][]} */
const MATCHES = [
  ["", "One game"],
  ...Object.entries(MATCH_LENGTHS).filter(([length]) => length in NEEDED),
];

/** @param {{names: string[], known: string[], onChange: (names: string[]) => void}} props */
function NameFields({ names, known, onChange }) {
  const labels = names.length > 2 ? ["You", "On your left", "Across"] : ["You", "Opponent"];
  const fields = names.map((name, side) =>
    h(
      "label",
      { class: "name-field" },
      h(PegMark, { look: LOOKS[side] }),
      labels[side],
      h("input", {
        class: "field",
        value: name,
        placeholder: "Name",
        maxLength: LONGEST_NAME,
        autocomplete: "off",
        autocapitalize: "words",
        list: side ? "opponents" : undefined,
        onInput: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
          onChange(names.with(side, currentTarget.value)),
      }),
    ),
  );
  return h(
    "div",
    { class: "name-fields" },
    fields,
    h("p", { class: "help" }, "Name your opponent, and a tally of your games is kept."),
    h(
      "datalist",
      { id: "opponents" },
      known.map((value) => h("option", { value })),
    ),
  );
}

/** @param {() => void} act */
export const submitting = (act) => (/** @type {Event} */ event) => {
  event.preventDefault();
  act();
};

/** @param {{game: Game, known: string[], onDone: (names: string[]) => void}} props */
export function Names({ game, known, onDone }) {
  const [names, onChange] = useState(game.names);
  return h(
    "form",
    { class: "form", onSubmit: submitting(() => onDone(names.map(cleanName))) },
    h(NameFields, { names, known, onChange }),
    h("button", { class: "button primary" }, `Use them for this ${game.match ? "match" : "game"}`),
  );
}

/** @param {{game: Game, known: string[], onDone: (terms: Terms) => void}} props */
export function NewGame({ game, known, onDone }) {
  const { scores, winner } = game;
  const [names, setNames] = useState([...game.names, ""].slice(0, 3));
  const [sides, setSides] = useState(game.names.length);
  const [target, setTarget] = useState(game.target);
  const [match, setMatch] = useState(game.match ?? "");
  const [chosen, setDealer] = useState(
    winner === null ? game.dealer : scores.indexOf(Math.min(...scores)),
  );
  const [playing, dealer] = [names.slice(0, sides), chosen % sides];
  const start = () =>
    onDone({
      names: playing.map(cleanName),
      target,
      match: /** @type {Length | ""} */ (match) || null,
      dealer,
    });
  const unfinished =
    winner === null ? game.lines.length || game.inMatch : game.standing?.winner === null;
  return h(
    "form",
    { class: "form new-pegs", onSubmit: submitting(start) },
    h(NameFields, {
      names: playing,
      known,
      onChange: (changed) => setNames([...changed, ...names.slice(sides)]),
    }),
    h(
      "div",
      { class: "pair" },
      h(OneOf, {
        legend: "Sides",
        among: labelled([2, 3]),
        value: sides,
        onChange: (one) => setSides(Number(one)),
      }),
      h(OneOf, {
        legend: "Game to",
        among: labelled([121, 61]),
        value: target,
        onChange: (one) => setTarget(one === 61 ? 61 : 121),
      }),
    ),
    h(OneOf, {
      legend: "Match",
      among: MATCHES,
      value: match,
      onChange: (one) => setMatch(String(one)),
    }),
    h(OneOf, {
      legend: "First crib",
      among: playing.map(
        (name, side) => /** @type {[number, string]} */ ([side, cleanName(name) || COLOURS[side]]),
      ),
      value: dealer,
      onChange: (one) => setDealer(Number(one)),
    }),
    Boolean(unfinished) &&
      h(
        "p",
        { class: "warning" },
        `This leaves the ${game.match ? "match" : "game"} on the board unfinished. Undo brings it back.`,
      ),
    h("button", { class: "button primary" }, "Start"),
  );
}

/** @param {number[]} numbers @returns {[number, string][]} */
const labelled = (numbers) => numbers.map((number) => [number, String(number)]);

/** The tally with each opponent, and the figures that it starts from. */

import { named } from "../ui/name.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { keepResult } from "./results.js";
import { newId } from "./saved.js";
import { LONGEST_NAME, submitting } from "./setup.js";
import { startsWith, talliesOf, tallyWith } from "./tally.js";
import { cleanName } from "./words.js";

/** @import { Result, Tally } from "./tally.js" */

const MOST = 999_999;

/** @param {{tally: Tally}} props */
export function TallyTable({ tally: { names, wins, skunks } }) {
  /** @param {string} title @param {number[]} figures */
  const row = (title, figures) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, title),
      figures.map((figure) => h("td", null, figure.toLocaleString())),
    );
  const heads = names.map((name, side) => h("th", { scope: "col" }, side ? named(name) : "You"));
  return h(
    "table",
    { class: "tally" },
    h("thead", null, h("tr", null, h("td", null), heads)),
    h("tbody", null, row("Games won", wins), row("By a skunk", skunks)),
  );
}

/** @param {{results: Result[], names: string[]}} props `names` are those on the board */
export function Tallies({ results, names }) {
  const [starting, setStarting] = useState(/** @type {string[] | null} */ (null));
  const tallies = talliesOf(results);
  if (starting) return h(Start, { results, names: starting, onDone: () => setStarting(null) });

  /** @param {string[]} names @param {string} label */
  const button = (names, label) =>
    h("button", { type: "button", class: "button", onClick: () => setStarting(names) }, label);
  const fresh = tallyWith(tallies, names) ? [names[0], ""] : names;
  return h(
    "div",
    { class: "form" },
    !tallies.length && h("p", null, "Each game against an opponent with a name is added up here."),
    tallies.map((tally) =>
      h(
        "div",
        { class: "tally-card" },
        h(TallyTable, { tally }),
        button(tally.names, tally.start ? "Change the earlier games" : "Add your earlier games"),
      ),
    ),
    button(fresh, "Bring in a tally from paper"),
  );
}

/** @param {{results: Result[], names: string[], onDone: () => void}} props */
function Start({ results, names: given, onDone }) {
  const tally = tallyWith(talliesOf(results), given);
  const [names, setNames] = useState(tally?.start?.names ?? given);
  const none = names.map(() => 0);
  const [{ wins, skunks }, setFigures] = useState({ wins: none, skunks: none, ...tally?.start });

  function save() {
    const clean = names.map(cleanName);
    const id = tally?.start?.id ?? newId();
    for (const old of startsWith(results, clean)) if (old.id !== id) keepResult(old.id, null);
    keepResult(id, wins.some(Boolean) ? { type: "start", id, names: clean, wins, skunks } : null);
    onDone();
  }

  /** @param {string} label @param {object} attributes @param {(value: string) => void} onInput */
  const field = (label, attributes, onInput) =>
    h(
      "label",
      null,
      label,
      h("input", {
        class: "field",
        ...attributes,
        onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
          onInput(event.currentTarget.value),
      }),
    );

  /** @param {string} name @param {number} side */
  function sideFields(name, side) {
    const number = { type: "number", inputMode: "numeric", min: 0, placeholder: "0" };
    const text = { value: name, required: true, pattern: ".*[\\p{L}\\p{N}\\p{P}\\p{S}].*" };
    return h(
      "fieldset",
      { class: "pair" },
      h("legend", { class: "eyebrow" }, side ? (tally ? named(name) : "Your opponent") : "You"),
      side > 0 &&
        !tally &&
        field("Name", { ...text, maxLength: LONGEST_NAME }, (to) => setNames(names.with(side, to))),
      field("Games won", { ...number, max: MOST, defaultValue: wins[side] || "" }, (to) =>
        setFigures({ wins: wins.with(side, Number(to)), skunks }),
      ),
      field("By a skunk", { ...number, max: wins[side], defaultValue: skunks[side] || "" }, (to) =>
        setFigures({ wins, skunks: skunks.with(side, Number(to)) }),
      ),
    );
  }

  return h(
    "form",
    { class: "form tally-start", onSubmit: submitting(save) },
    h("p", null, "Give the figures from before you pegged here. Games on this board add to them."),
    names.map(sideFields),
    h(
      "div",
      { class: "pair" },
      h("button", { type: "button", class: "button", onClick: onDone }, "Cancel"),
      h("button", { class: "button primary" }, "Save"),
    ),
  );
}

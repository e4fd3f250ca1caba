/** A night's date, its season, and how it is scored. */

import { LONGEST_NAME, submitting } from "../pegboard/setup.js";
import { Fold } from "../study/parts/sections.js";
import { useTask } from "../study/parts/task.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Field } from "./frame.js";

/** @import { ClubRules, NightEntry } from "../wire.js" */

/** @typedef {Pick<NightEntry, "date" | "season" | "rules">} Terms */

/** @type {ClubRules} */
const USUAL = { games: 9, skunk: 3, double_skunk: 3, bye: 2, mark: 12 };
/** @type {Record<keyof ClubRules, [label: string, min: number, max: number]>} */
const FIGURES = {
  games: ["Games each", 1, 36],
  skunk: ["For a skunk", 2, 9],
  double_skunk: ["For a double skunk", 2, 9],
  bye: ["For a bye", 0, 9],
  mark: ["The season’s mark", 0, 324],
};

/** @param {{heading: Omit<Terms, "rules"> & Partial<Terms>, action: string, onDone: (terms: Terms) => Promise<unknown>}} props */
export function NightForm({ heading, action, onDone }) {
  const [date, setDate] = useState(heading.date);
  const [season, setSeason] = useState(heading.season);
  const [typed, setTyped] = useState(/** @type {Partial<Record<keyof ClubRules, string>>} */ ({}));
  const task = useTask();
  const before = heading.rules ?? USUAL;
  const changed = Object.entries(typed).map(([rule, text]) => [rule, Number(text)]);
  const rules = { ...before, ...Object.fromEntries(changed) };

  /** @param {keyof ClubRules} rule */
  function figure(rule) {
    const [label, min, max] = FIGURES[rule];
    const onChange = (/** @type {string} */ text) => setTyped({ ...typed, [rule]: text });
    const value = typed[rule] ?? String(before[rule]);
    const number = { type: "number", inputMode: "numeric", required: true, min, max };
    return h(Field, { label, value, onChange, ...number });
  }

  const named = { required: true, maxLength: LONGEST_NAME };
  return h(
    "form",
    { class: "flow", onSubmit: submitting(() => task.run(() => onDone({ date, season, rules }))) },
    h(Field, { label: "Date", type: "date", required: true, value: date, onChange: setDate }),
    h(
      "div",
      { class: "club-pair" },
      h(Field, { label: "Season", value: season, onChange: setSeason, ...named }),
      figure("games"),
    ),
    h(
      Fold,
      { title: "Game points" },
      h("div", { class: "club-pair" }, figure("skunk"), figure("double_skunk")),
      h("div", { class: "club-pair" }, figure("bye"), figure("mark")),
      h("p", { class: "soft" }, "A win is 2. A card that reaches the mark counts in the season."),
    ),
    h("button", { class: "button primary" }, action),
  );
}

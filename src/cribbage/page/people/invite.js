/** A new game with a person: who, how, and on what terms. */

import { post } from "../lib/api.js";
import { today } from "../lib/calendar.js";
import { settings } from "../lib/settings.js";
import { Length, Named } from "../table/pickers.js";
import { OneOf, Switch } from "../ui/options.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Form, NameField } from "./form.js";
import { sitDown } from "./going.js";
import { dressed } from "./styles.js";
import { COUNTING } from "./words.js";

/** @typedef {"invite" | "me"} Other who takes the other seat */

const WAYS = {
  invite: "Each on your own device, now or over days.",
  me: "Both on this device, with hands hidden between turns.",
};

/** @type {[value: string, label: string, help: string][]} */
const LENGTHS = [
  ["", "None", "One game."],
  ["best-of-3", "3", "Best of 3 games."],
  ["best-of-5", "5", "Best of 5 games."],
  ["best-of-7", "7", "Best of 7 games."],
  ["first-to-7", "Points", "First to 7 match points: 2 for a win, 3 for a skunk."],
];

function Invite() {
  const [values, setValues] = useState(() => ({
    ...settings(),
    other: /** @type {Other} */ ("invite"),
    series: "",
    hints: false,
  }));
  const onChange = (/** @type {object} */ change) => setValues((old) => ({ ...old, ...change }));
  const { name, otherName, other, target, counting, series, hints } = values;
  const byLink = other === "invite";

  async function create() {
    const view = await post("/api/games", {
      game: "two-player",
      seats: ["me", other],
      names: byLink ? [name] : [name, otherName],
      target,
      counting,
      hints,
      match: series || null,
      await_seed: true,
      date: today(),
    });
    return sitDown(view.id, byLink ? { name } : { name, otherName });
  }

  return h(
    "div",
    { class: "study invite" },
    h(
      Form,
      { action: byLink ? "Make the link" : "Start the game", onSend: create },
      h(OneOf, {
        legend: "How",
        among: [
          ["invite", "By link"],
          ["me", "Pass and play"],
        ],
        value: other,
        onChange: (other) => onChange({ other }),
        help: WAYS[other],
      }),
      h(NameField, { label: "Your name", value: name, onChange: (name) => onChange({ name }) }),
      !byLink &&
        h(NameField, {
          label: "Their name",
          value: otherName,
          onChange: (otherName) => onChange({ otherName }),
        }),
      h(Length, { values, onChange }),
      h(Named, {
        values,
        onChange,
        name: "counting",
        legend: "Counting",
        among: Object.keys(COUNTING),
        help: COUNTING,
      }),
      h(OneOf, {
        legend: "Match",
        among: LENGTHS.map(([value, label]) => /** @type {[string, string]} */ ([value, label])),
        value: series,
        onChange: (series) => onChange({ series }),
        help: LENGTHS.find(([value]) => value === series)?.[2],
      }),
      h(Switch, {
        label: "Allow hints",
        help: "Either may ask the coach, and both are told.",
        on: hints,
        onChange: (hints) => onChange({ hints }),
      }),
    ),
  );
}

export default dressed(Invite);

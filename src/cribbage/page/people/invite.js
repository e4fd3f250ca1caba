/** A new game with a person: who, how, and on what terms. */

import { post } from "../lib/api.js";
import { today } from "../lib/calendar.js";
import { settings } from "../lib/settings.js";
import { Length, Match, Named } from "../table/pickers.js";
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

function Invite() {
  const [values, setValues] = useState(() => ({
    ...settings(),
    other: /** @type {Other} */ ("invite"),
    match: "",
    hints: false,
  }));
  const onChange = (/** @type {object} */ change) => setValues((old) => ({ ...old, ...change }));
  const { name, otherName, other, target, counting, match, hints } = values;
  const byLink = other === "invite";

  async function create() {
    const view = await post("/api/games", {
      game: "two-player",
      seats: ["me", other],
      names: byLink ? [name] : [name, otherName],
      target,
      counting,
      hints,
      match: match || null,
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
      h(Match, { values, onChange }),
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

/** Changing the roster: one player, or many from a spreadsheet. */

import { post } from "../api.js";
import { LONGEST_NAME, submitting } from "../pegboard/setup.js";
import { Button } from "../study/parts/button.js";
import { useTask } from "../study/parts/task.js";
import { plural } from "../study/parts/words.js";
import { named } from "../ui/name.js";
import { Switch } from "../ui/options.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Field } from "./frame.js";
import { enter, newId } from "./outbox.js";

/** @import { NameList, PlayerEntry } from "../wire.js" */
/** @import { NightProps } from "./night.js" */

/** @param {NightProps & {player: PlayerEntry}} props */
export function PlayerForm({ path, player, close }) {
  const [changed, setChanged] = useState(player);
  /** @param {"guest" | "fixed" | "retired"} flag @param {string} label @param {string} help */
  const choice = (flag, label, help) =>
    h(Switch, {
      label,
      help,
      on: Boolean(changed[flag]),
      onChange: (on) => setChanged({ ...changed, [flag]: on }),
    });
  function save() {
    enter(path, changed);
    close();
  }
  const onChange = (/** @type {string} */ name) => setChanged({ ...changed, name });
  const name = { value: changed.name, onChange, required: true, maxLength: LONGEST_NAME };
  return h(
    "form",
    { class: "flow", onSubmit: submitting(save) },
    h(Field, { label: "Name", ...name }),
    h(
      "div",
      null,
      choice("fixed", "Fixed seat", "Stays at one table, and opponents come there."),
      choice("guest", "Guest", "Plays, but is not in the season’s table."),
      choice("retired", "Has left the club", "Off the list, with every result kept."),
    ),
    h("button", { class: "button primary" }, "Save"),
  );
}

/** The names are shown as they were understood, before any is added. @param {NightProps} props */
export function PasteNames({ path, close }) {
  const [text, setText] = useState("");
  const [list, setList] = useState(/** @type {NameList | null} */ (null));
  const task = useTask();
  if (!list) {
    const read = async () => setList(await post(`${path}/names`, new Blob([text])));
    const onInput = (/** @type {{currentTarget: HTMLTextAreaElement}} */ event) =>
      setText(event.currentTarget.value);
    return h(
      "form",
      { class: "flow", onSubmit: submitting(() => task.run(read)) },
      h(
        "label",
        { class: "club-field" },
        "Copy the names from a spreadsheet, or type one on each line.",
        h("textarea", { class: "field", rows: 7, required: true, value: text, onInput }),
      ),
      task.problem,
      h("button", { class: "button primary" }, "Read the names"),
    );
  }

  function add() {
    const names = list?.new ?? [];
    const type = /** @type {const} */ ("player");
    enter(path, ...names.map((name) => ({ type, player: newId(), name })));
    close();
  }
  const repeated = `Left out, as they are listed already: ${list.repeated.join(", ")}.`;
  return [
    h(
      "ol",
      { class: "pasted-names" },
      list.new.map((name) => h("li", null, named(name))),
    ),
    list.repeated.length > 0 && h("p", { class: "soft" }, repeated),
    h(
      "div",
      { class: "button-row in-reach" },
      h(Button, { onClick: () => setList(null) }, "Change"),
      list.new.length > 0 &&
        h(Button, { look: "primary", onClick: add }, `Add ${plural(list.new.length, "name")}`),
    ),
  ];
}

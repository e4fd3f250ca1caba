/** The field to type cards in, between the steps back and forward. */

import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";

/** @import { IconName } from "../../ui/icon.js" */
/** @import { Controls } from "./board.js" */

/** What each field is called, and an example of it. */
const FIELDS = {
  cards: ["Cards", "Type: 5 5 j q…"],
  played: ["The play", "The play: 4 7…"],
  starter: ["Starter", "Starter: 5"],
  discarded: ["Your discard", "Discard: k q"],
  theirs: ["The rest of the crib", "The rest: a 3"],
};

/** @param {IconName} icon @param {string} label @param {(() => void) | false | null} run */
const step = (icon, label, run) =>
  h(
    "button",
    {
      type: "button",
      class: "button",
      "aria-label": label,
      title: label,
      "aria-disabled": !run,
      "data-repeats": true,
      onClick: run || undefined,
    },
    h(Icon, { name: icon }),
  );

/** @param {Controls} props */
export function Entry({ position, aim, change, open, opened, back, forward, clear }) {
  const field = aim === "kept" ? "cards" : aim;
  const [label, placeholder] = FIELDS[field];
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onInput({ currentTarget: { value } }) {
    open(field === aim ? opened : null);
    change({ [field]: value }, true);
  }
  return h(
    "div",
    { class: "entry" },
    step("back", "Step back", back),
    step("forward", "Step forward", forward),
    h("input", {
      class: "field",
      "aria-label": label,
      "aria-describedby": "gist",
      placeholder,
      value: position[field],
      autocapitalize: "characters",
      autocomplete: "off",
      spellcheck: false,
      onInput,
      onKeyDown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && open(null),
    }),
    h("button", { type: "button", class: "button", onClick: clear }, "Clear"),
  );
}

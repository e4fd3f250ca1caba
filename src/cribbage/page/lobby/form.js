/** A form that is sent once, and the field for a name. */

import { useTask } from "../study/parts/task.js";
import { useId } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

const LONGEST_NAME = 40;

/** @param {{action: string, onSend: () => Promise<unknown>, children?: ComponentChildren}} props */
export function Form({ action, onSend, children }) {
  const { run, busy, problem } = useTask();
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    run(onSend);
  }
  return h(
    "form",
    { class: "flow", onSubmit },
    children,
    h(
      "div",
      { class: "flow send" },
      problem,
      h(
        "button",
        { type: "submit", class: "button primary", "aria-disabled": busy },
        busy ? "One moment…" : action,
      ),
    ),
  );
}

/**
 * @typedef {{label: string, value: string, onChange: (value: string) => void}} FieldProps
 * @param {FieldProps & {help?: string, fault?: boolean, input?: object}} props
 */
export function Field({ label, value, onChange, help, fault, input }) {
  const id = useId();
  return h(
    "div",
    { class: "labelled" },
    h("label", { class: "eyebrow", for: id }, label),
    h("input", {
      id,
      class: "field",
      value,
      spellcheck: false,
      "aria-invalid": fault,
      "aria-describedby": `${id}-help`,
      onInput: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
        onChange(currentTarget.value),
      ...input,
    }),
    h("p", { id: `${id}-help`, class: fault ? "help problem" : "help" }, help),
  );
}

/** Counted as the server counts, which `maxlength` does not do. @param {FieldProps} props */
export function NameField(props) {
  const { length } = [...props.value.trim().normalize()];
  const fault = length > LONGEST_NAME;
  const help = `Up to ${LONGEST_NAME} characters.${fault ? ` This has ${length}.` : ""}`;
  const input = { dir: "auto", required: true, autocomplete: "off", autocapitalize: "words" };
  return h(Field, { ...props, help, fault, input });
}

/** One of a few, and on or off. */

import { useId } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/**
 * @template {string | number} T
 * @param {object} props
 * @param {string} props.legend
 * @param {[value: T, label: string][]} props.among
 * @param {T} props.value
 * @param {(value: T) => void} props.onChange
 * @param {string} [props.help]
 */
export function OneOf({ legend, among, value, onChange, help }) {
  const name = useId();
  const radios = among.map(([one, label]) =>
    h(
      "label",
      null,
      h("input", { type: "radio", name, checked: one === value, onChange: () => onChange(one) }),
      h("span", null, label),
    ),
  );
  return h(
    "fieldset",
    { class: "one-of" },
    h("legend", { class: "eyebrow" }, legend),
    h("div", { class: "segments" }, radios),
    help && h("p", { class: "help" }, help),
  );
}

/** @param {{label: string, help: string, on: boolean, onChange: (on: boolean) => void}} props */
export function Switch({ label, help, on, onChange }) {
  return h(
    "label",
    { class: "switch" },
    h("span", null, label, h("small", { class: "help" }, help)),
    h("input", { type: "checkbox", role: "switch", checked: on, onChange: () => onChange(!on) }),
  );
}

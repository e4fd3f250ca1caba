/** Sections under a heading: one that is always open, and one that folds. */

import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";

/** @import { ComponentChild, ComponentChildren } from "../../vendor/preact.js" */

/** @param {{title: string, children?: ComponentChildren}} props */
export function Section({ title, children }) {
  return h("section", { class: "flow" }, h("h3", null, title), children);
}

/**
 * @param {object} props
 * @param {string} props.title
 * @param {ComponentChild} [props.aside] said beside the title
 * @param {boolean} [props.open]
 * @param {number} [props.level] of its heading, where that is not the third
 * @param {ComponentChildren} [props.children]
 */
export function Fold({ title, aside, open, level, children }) {
  return h(
    "details",
    { class: "study-fold", open },
    h(
      "summary",
      null,
      h("h3", { "aria-level": level }, title),
      aside && h("span", { class: "soft" }, aside),
      h(Icon, { name: "forward" }),
    ),
    h("div", { class: "flow" }, children),
  );
}

/** A section that opens from its heading. */

import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";

/** @import { ComponentChild, ComponentChildren } from "../../vendor/preact.js" */

/**
 * @param {object} props
 * @param {string} props.title
 * @param {ComponentChild} [props.aside] said beside the title
 * @param {boolean} [props.open]
 * @param {ComponentChildren} [props.children]
 */
export function Fold({ title, aside, open, children }) {
  return h(
    "details",
    { class: "study-fold", open },
    h(
      "summary",
      null,
      h("h3", null, title),
      aside && h("span", { class: "soft" }, aside),
      h(Icon, { name: "forward" }),
    ),
    h("div", { class: "flow" }, children),
  );
}

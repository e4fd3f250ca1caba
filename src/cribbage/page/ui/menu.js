/** A list of ways on, each with its icon. */

import { h } from "../vendor/preact.js";
import { Icon } from "./icon.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { IconName } from "./icon.js" */

/**
 * @param {IconName} name
 * @param {ComponentChildren} label
 * @param {string | (() => void)} to an address, or what to do
 * @param {string} [help]
 */
export function row(name, label, to, help) {
  const body = [
    h(Icon, { name }),
    h("span", null, label, help && h("small", { class: "help" }, help)),
  ];
  const control =
    typeof to === "string"
      ? h("a", { href: to }, body)
      : h("button", { type: "button", onClick: to }, body);
  return h("li", null, control);
}

/** @param {ComponentChildren[]} rows */
export const menu = (...rows) => h("ul", { class: "menu" }, rows);

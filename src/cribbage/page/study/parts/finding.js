/** The answer that a page leads with. */

import { Icon } from "../../ui/icon.js";
import { useEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @import { IconName } from "../../ui/icon.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */

/**
 * @param {object} props
 * @param {"good" | "bad" | "plain"} props.tone
 * @param {IconName} props.icon
 * @param {string} props.title
 * @param {boolean} [props.focus] when it takes the place of the control that was pressed
 * @param {ComponentChildren} [props.children]
 */
export function Finding({ tone, icon, title, focus, children }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    if (focus) box.current?.focus();
  }, [focus]);
  return h(
    "div",
    { ref: box, class: `finding ${tone}`, role: "status", tabIndex: -1 },
    h("span", { class: "seal" }, h(Icon, { name: icon })),
    h("h3", null, title),
    h("p", null, children),
  );
}

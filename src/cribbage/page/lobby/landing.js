/** The page that a link opens: one sheet of paper on the table. */

import { useEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @param {{title: ComponentChildren, children?: ComponentChildren}} props */
export function Landing({ title, children }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  // Keyed by what it says, so a screen reader hears each new answer.
  useEffect(() => heading.current?.focus(), []);
  return h(
    "main",
    { class: "landing" },
    h(
      "div",
      { class: "pad study flow" },
      h("a", { class: "eyebrow home", href: "/home" }, "Fifteen Two"),
      h("h1", { ref: heading, tabIndex: -1 }, title),
      children,
    ),
  );
}

/** @param {{href: string, primary?: boolean, children?: ComponentChildren}} props */
export const WayOn = ({ href, primary, children }) =>
  h("a", { class: primary ? "button primary" : "button", href }, children);

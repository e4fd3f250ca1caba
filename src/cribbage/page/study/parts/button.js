/** The buttons that more than one page uses. */

import { classes } from "../../lib/classes.js";
import { Icon } from "../../ui/icon.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";

/** @import { IconName } from "../../ui/icon.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */

const DOUBLE_TAP_MS = 600;

/**
 * @param {object} props
 * @param {() => unknown} props.onClick
 * @param {"primary" | "grave"} [props.look]
 * @param {IconName} [props.icon]
 * @param {string} [props.id]
 * @param {boolean} [props.disabled]
 * @param {ComponentChildren} [props.children]
 */
export function Button({ look, icon, children, ...attributes }) {
  return h(
    "button",
    { type: "button", class: classes("button", look), ...attributes },
    icon && h(Icon, { name: icon }),
    children,
  );
}

/**
 * Where the clipboard is withheld, as on plain HTTP, the link is shown to copy by hand.
 * @param {{link: string, children?: ComponentChildren}} props
 */
export function CopyLink({ link, children }) {
  const [tried, setTried] = useState({ link: "", copied: false });
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [tried]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setTried({ link, copied: true });
    } catch {
      setTried({ link, copied: false });
    }
  }

  const copied = tried.link === link && tried.copied;
  const byHand = tried.link === link && !tried.copied;
  return h(
    Fragment,
    null,
    h(
      Button,
      { icon: copied ? "check" : "share", onClick: copy },
      h("span", { "aria-live": "polite" }, copied ? "Link copied" : children),
    ),
    byHand &&
      h("input", {
        ref: field,
        class: "field",
        readOnly: true,
        value: link,
        "aria-label": "Link to copy",
      }),
  );
}

/**
 * Asks first, and takes no yes until the second tap of a double tap has gone by.
 * @param {{label: string, question: string, yes?: string, onDelete: () => unknown}} props
 */
export function DeleteButton({ label, question, yes = "Yes, delete", onDelete }) {
  const [asking, setAsking] = useState(false);
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [ready, setReady] = useState(false);
  useEffect(() => {
    if (!asking) return setReady(false);
    box.current?.scrollIntoView({ block: "nearest" });
    const timer = setTimeout(() => setReady(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [asking]);

  /** @param {boolean} agreed */
  function answer(agreed) {
    setAsking(false);
    box.current?.querySelector("button")?.focus();
    if (agreed) onDelete();
  }

  return h(
    "div",
    { ref: box, class: "flow" },
    h(Button, { onClick: () => setAsking(true) }, label),
    asking &&
      h(
        "div",
        { class: "inset flow" },
        h("p", { role: "alert" }, question),
        h(
          "div",
          { class: "button-row" },
          h(Button, { onClick: () => answer(false) }, "No, keep"),
          h(Button, { look: "grave", disabled: !ready, onClick: () => answer(true) }, yes),
        ),
      ),
  );
}

/** The way back, at the head of a page. @param {{onClick: () => void, children?: ComponentChildren}} props */
export const WayBack = ({ onClick, children }) =>
  h("button", { type: "button", class: "way-back", onClick }, h(Icon, { name: "back" }), children);

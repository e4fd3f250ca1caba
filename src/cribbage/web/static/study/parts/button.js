/** Buttons, and the two kinds that have more to say. */

import { classes } from "../../lib/classes.js";
import { Icon } from "../../ui/icon.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";

/** @import { IconName } from "../../ui/icon.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */

/**
 * @param {object} props
 * @param {() => unknown} props.onClick
 * @param {"primary" | "grave" | "quiet"} [props.look]
 * @param {IconName} [props.icon]
 * @param {string} [props.id]
 * @param {ComponentChildren} [props.children]
 */
export function Button({ onClick, look, icon, id, children }) {
  return h(
    "button",
    { type: "button", id, class: classes("button", look), onClick },
    icon && h(Icon, { name: icon }),
    children,
  );
}

/** Where the clipboard is withheld, as on plain HTTP, the link is shown to copy by hand.
 * @param {{link: string, children?: ComponentChildren}} props */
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
 * Asks first. The button that was pressed stays put, so a double tap cannot answer the question.
 * @param {{label: string, question: string, onDelete: () => unknown}} props
 */
export function DeleteButton({ label, question, onDelete }) {
  const [asking, setAsking] = useState(false);
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    if (asking) box.current?.scrollIntoView({ block: "nearest" });
  }, [asking]);

  /** @param {boolean} yes */
  function answer(yes) {
    setAsking(false);
    box.current?.querySelector("button")?.focus();
    if (yes) onDelete();
  }

  return h(
    "div",
    { ref: box, class: "stack" },
    h(Button, { onClick: () => setAsking(true) }, label),
    asking &&
      h(
        "div",
        { class: "inset stack" },
        h("p", { role: "alert" }, question),
        h(
          "div",
          { class: "button-row" },
          h(Button, { onClick: () => answer(false) }, "No, keep"),
          h(Button, { look: "grave", onClick: () => answer(true) }, "Yes, delete"),
        ),
      ),
  );
}

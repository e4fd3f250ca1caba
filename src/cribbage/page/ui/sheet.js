/** A sheet that slides over the table and leaves the game as it was. */

import { classes } from "../lib/classes.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { IconButton } from "./icon.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

/**
 * Open for as long as it is drawn. The browser's own dialog keeps focus inside and hands it back.
 * @param {object} props
 * @param {string} props.title
 * @param {() => void} props.onClose
 * @param {boolean} [props.wide] for reading and charts
 * @param {ComponentChildren} [props.children]
 */
export function Sheet({ title, onClose, wide, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return h(
    "dialog",
    {
      ref: dialog,
      class: classes("sheet", wide && "wide"),
      "aria-label": title,
      onCancel: (/** @type {Event} */ event) => {
        // A file picker's own cancel bubbles up to here.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      },
      onClick: (/** @type {Event} */ event) => event.target === dialog.current && onClose(),
    },
    h(
      "div",
      { class: "sheet-head" },
      h("h2", null, title),
      h(IconButton, { icon: "close", label: "Close", onClick: onClose }),
    ),
    h("div", { class: "sheet-body", tabIndex: 0, role: "group", "aria-label": title }, children),
  );
}

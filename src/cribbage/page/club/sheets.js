/** The one sheet that a screen of the club may have open. */

import { Sheet } from "../ui/sheet.js";
import { useSheet } from "../ui/use-sheet.js";
import { useEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @template Props @typedef {{title: string, body: (props: Props) => ComponentChildren}} Opened */
/** @template Props @typedef {(title: string, body: Opened<Props>["body"]) => void} Open */

/**
 * A sheet's body is drawn from the screen's latest props, so it follows what other phones enter.
 * @template Props
 * @returns {{open: Open<Props>, close: () => void, drawn: (props: Props) => ComponentChildren}}
 */
export function useClubSheet() {
  const { sheet, show } = useSheet(/** @type {Opened<Props> | null} */ (null));
  const close = () => show(null);
  useEffect(() => {
    addEventListener("hashchange", close);
    return () => removeEventListener("hashchange", close);
  }, []);
  return {
    open: (title, body) => show({ title, body }),
    close,
    drawn: (props) =>
      sheet &&
      h(
        Sheet,
        { key: sheet.title, title: sheet.title, onClose: close },
        h("div", { class: "study flow club-sheet" }, sheet.body(props)),
      ),
  };
}

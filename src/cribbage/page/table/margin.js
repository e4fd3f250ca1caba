/** What lies beside the table in a wide window. */

import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/**
 * Where the styles give it no room it is left empty, which spares a phone the whole log.
 * @param {{children?: import("../vendor/preact.js").ComponentChildren}} props
 */
export function Margin({ children }) {
  const margin = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [shown, setShown] = useState(false);
  useLayoutEffect(() => {
    const element = /** @type {HTMLDivElement} */ (margin.current);
    const look = () => setShown(getComputedStyle(element).display !== "none");
    const watcher = new ResizeObserver(look);
    look();
    watcher.observe(element);
    return () => watcher.disconnect();
  }, []);
  return h("div", { ref: margin, class: "side" }, shown && children);
}

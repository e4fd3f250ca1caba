/**
 * Whatever lies over the live game takes one step of the browser's history, so Back only lifts it.
 */

import { useEffect, useState } from "../vendor/hooks.js";

/** @import { About, PanelName } from "./types.js" */

/**
 * @typedef {About & {name: PanelName}} OpenPanel
 * @typedef {{panel?: OpenPanel, replay?: import("./replay.js").Replaying & {from?: OpenPanel}}} Overlay
 */

const COVERED = "covered";

export function useOverlay() {
  const [overlay, setOverlay] = useState(/** @type {Overlay} */ ({}));

  useEffect(() => {
    const lift = () => history.state !== COVERED && setOverlay({});
    addEventListener("popstate", lift);
    return () => removeEventListener("popstate", lift);
  }, []);

  /** @param {Overlay} next */
  function show(next) {
    const covering = Boolean(next.panel || next.replay);
    if (covering && history.state !== COVERED) history.pushState(COVERED, "");
    if (!covering && history.state === COVERED) history.back();
    setOverlay(next);
  }

  return /** @type {const} */ ([overlay, show]);
}

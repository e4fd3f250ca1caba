/** What lies over the live game. Each layer takes a step of the browser's history, so Back lifts one. */

import { useEffect, useState } from "../vendor/hooks.js";

/** @import { Replaying } from "./replay.js" */
/** @import { About, PanelName } from "./types.js" */

/**
 * @typedef {About & {name: PanelName}} OpenPanel
 * @typedef {{panel?: OpenPanel, replay?: Replaying & {from?: OpenPanel}}} Overlay
 */

/** @returns {number} how many layers the browser has steps for */
const depth = () => (Number.isInteger(history.state) ? history.state : 0);

export function useOverlay() {
  const [layers, setLayers] = useState(/** @type {Overlay[]} */ ([]));

  useEffect(() => {
    const lift = () => setLayers((before) => before.slice(0, depth()));
    addEventListener("popstate", lift);
    return () => removeEventListener("popstate", lift);
  }, []);

  /** @param {Overlay[]} next */
  function show(next) {
    while (depth() < next.length) history.pushState(depth() + 1, "");
    if (depth() > next.length) history.go(next.length - depth());
    setLayers(next);
  }

  const top = layers.at(-1) ?? {};
  const underSheet = top.panel ? layers.slice(0, -1) : layers;
  return {
    ...top,
    /** One sheet takes the place of another. @param {OpenPanel} panel */
    open: (panel) => show([...underSheet, { replay: top.replay, panel }]),
    /** A replay lies over the sheet that asked for it. @param {Replaying} replay */
    openReplay: (replay) =>
      show([{ panel: top.panel }, { replay: { ...replay, from: top.panel } }]),
    lift: () => show(layers.slice(0, -1)),
    clear: () => show([]),
  };
}

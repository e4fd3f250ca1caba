/** What lies over Home or the table. Each layer takes a step of the browser's history, so Back lifts one. */

import { setSheetSteps, sheetSteps } from "../lib/navigation.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** @import { Replaying } from "./replay.js" */
/** @import { About, PanelName } from "./types.js" */

/**
 * @typedef {About & {name: PanelName}} OpenPanel
 * @typedef {{panel?: OpenPanel, replay?: Replaying & {from?: OpenPanel}}} Overlay
 */

export function useOverlay() {
  const [layers, setLayers] = useState(/** @type {Overlay[]} */ ([]));

  useEffect(() => {
    const lift = () => setLayers((before) => before.slice(0, sheetSteps()));
    addEventListener("popstate", lift);
    return () => removeEventListener("popstate", lift);
  }, []);

  /** @param {Overlay[]} next */
  function show(next) {
    setLayers(next);
    return setSheetSteps(next.length);
  }

  const top = layers.at(-1) ?? {};
  // The table or the replay, without the sheets on it.
  const bare = layers.filter(({ panel, replay }) => !panel || replay !== top.replay);

  /** A sheet takes the place of the one on top, unless it lies `over` it. @param {OpenPanel} panel */
  function open(panel) {
    const under = top.panel && !panel.over ? layers.slice(0, -1) : layers;
    const returning = under.at(-1)?.panel?.name === panel.name;
    show([...(returning ? under.slice(0, -1) : under), { replay: top.replay, panel }]);
  }

  /** A replay lies over the sheet that asked for it. @param {Replaying} replay */
  function openReplay(replay) {
    const under = top.replay ? [{ panel: top.panel }] : layers;
    show([...under, { replay: { ...replay, from: top.panel } }]);
  }

  return {
    ...top,
    open,
    openReplay,
    lift: () => show(layers.slice(0, -1)),
    closeSheets: () => show(bare),
    clear: () => show([]),
  };
}

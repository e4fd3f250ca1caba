/** The buttons in the corner. The style sheet shows as many as there is room for. */

import { goHome } from "../lib/navigation.js";
import { IconButton } from "../ui/icon.js";
import { Turns } from "../ui/turns.js";
import { h } from "../vendor/preact.js";

/** @import { Controls, Game, PanelName } from "./types.js" */

export function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser that refuses leaves the page as it was, which is all there is to do.
  change.catch(() => {});
}

/** @param {{game: Game, controls: Controls}} props */
export function Tools({ game, controls }) {
  const opener = (/** @type {PanelName} */ name) => () => controls.open(name);
  /** @param {string} label @param {PanelName} name */
  const worded = (label, name) =>
    h("button", { type: "button", class: "button quiet on-desktop", onClick: opener(name) }, label);
  const sheet = h(IconButton, {
    icon: "list",
    label: "Score sheet",
    onClick: opener("score-sheet"),
  });
  const fullScreen = h(IconButton, {
    icon: "expand",
    label: "Full screen",
    onClick: toggleFullScreen,
  });

  return h(
    "div",
    { class: "tools" },
    worded("How to play", "reading"),
    game.kind === "solitaire" && h("span", { class: "off-desktop score-sheet-tool" }, sheet),
    document.fullscreenEnabled && h("span", { class: "full-screen" }, fullScreen),
    h(IconButton, { icon: "home", label: "Home", onClick: goHome }, h(Turns, null)),
    h(IconButton, { icon: "menu", label: "Menu", onClick: opener("menu") }),
  );
}

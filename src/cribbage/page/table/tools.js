/** The buttons in the corner. The style sheet shows as many as there is room for. */

import { useSettings } from "../lib/settings.js";
import { Icon, IconButton } from "../ui/icon.js";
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
  const people = h(
    "button",
    { type: "button", class: "button quiet people", onClick: opener("people") },
    h(Icon, { name: "people" }),
    h("span", { class: "visually-hidden" }, "Games with people "),
    h(Turns, null),
  );
  const { company } = useSettings();

  return h(
    "div",
    { class: "tools" },
    worded("New game", "new-game"),
    worded("How to play", "reading"),
    game.kind === "solitaire" && h("span", { class: "off-desktop" }, sheet),
    company && people,
    document.fullscreenEnabled && h("span", { class: "full-screen" }, fullScreen),
    h(IconButton, { icon: "menu", label: "Menu", onClick: opener("menu") }, h(Turns, null)),
  );
}

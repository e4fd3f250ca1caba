/** The parts of a last screen that both games share. */

import { isUsualGame } from "../game/kinds.js";
import { isOpen } from "../lib/occupants.js";
import { Icon } from "../ui/icon.js";
import { h } from "../vendor/preact.js";
import { Pad } from "./pad.js";

/** @import { ComponentChildren as Words } from "../vendor/preact.js" */
/** @import { View } from "../wire.js" */
/** @import { Controls, Interlude } from "./types.js" */

/** @param {{title: Words, line: Words, children?: Words}} props */
export const Headline = ({ title, line, children }) =>
  h("header", { tabIndex: -1 }, h("h2", null, title), h("p", { role: "status" }, line), children);

/** The sheet that lays another table like this one. @param {View} view */
export function setUpOf(view) {
  if (isUsualGame(view)) return "new-game";
  return view.game === "two-player" ? "invite" : "more-games";
}

/** @param {View} view @param {Controls} controls @returns {Interlude | null} */
export function leftUnfinished(view, controls) {
  if (!view.left) return null;
  const title = isOpen(view) && !view.events.length ? "Withdrawn" : "No result";
  return {
    waitingFor: "left",
    stage: h(Pad, { name: "result brief" }, h(Headline, { title, line: view.left })),
    main: { label: "New game", run: () => controls.open(setUpOf(view)) },
  };
}

/** @param {{actions: (import("./types.js").Action | false)[]}} props */
export function Links({ actions }) {
  /** @param {import("./types.js").Action} action */
  const button = ({ label, icon, run }) =>
    h(
      "button",
      { type: "button", class: "button", "data-guarded": true, onClick: run || undefined },
      icon && h(Icon, { name: icon }),
      label,
    );
  return h(
    "div",
    { class: "links" },
    actions.map((action) => action && button(action)),
  );
}

/** The choices for a new game. It asks before an unfinished one is given up. */

import { Icon } from "../ui/icon.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @param {import("./panel.js").PanelProps} props */
export function NewGame({ game, view, controls }) {
  const [options, onChange] = useState(() => game.linked() ?? {});
  const unfinished = Boolean(view && !view.over);

  /**
   * @param {string} look
   * @param {() => void} onClick
   * @param {ComponentChildren} label
   */
  const button = (look, onClick, label) =>
    h("button", { type: "button", class: `button ${look}`, onClick }, label);

  return h(
    "div",
    { class: "form" },
    unfinished &&
      h(
        "p",
        { class: "warning" },
        "You are in the middle of a game. Give it up and start another?",
      ),
    h(game.Choices, { options, onChange }),
    button(
      "primary",
      () => controls.start(options),
      unfinished ? "Give it up and start" : "Start the game",
    ),
    unfinished && button("", controls.close, "Keep playing"),
    button("quiet", () => controls.start({}, true), [
      h(Icon, { name: "steps" }),
      unfinished ? "Give it up, and teach me" : "Teach me",
    ]),
  );
}

/** The choices for a new game, saved only if it is begun. It asks before another is given up. */

import { isHomeGame } from "../game/kinds.js";
import { wouldBeLost } from "../game/requests.js";
import { useSettings } from "../lib/settings.js";
import { Icon } from "../ui/icon.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @param {import("./panel.js").PanelProps} props */
export function NewGame({ game, view, current, controls }) {
  const [choices, setChoices] = useState({});
  const values = { ...useSettings(), ...choices };
  const onChange = (/** @type {object} */ change) => setChoices({ ...choices, ...change });
  // Until the server has answered, there may be a game.
  const unfinished = current !== null && !current?.over;
  const atAnotherTable = view && !isHomeGame(view);
  const which = atAnotherTable ? "a game against the computer" : "a game";
  const cost = wouldBeLost(current) ? " It will count as lost." : "";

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
        `You ${current ? "are" : "may be"} in the middle of ${which}. Give it up and start another?${cost}`,
      ),
    atAnotherTable &&
      !view.over &&
      h("p", { class: "help" }, "The game on the table is kept, and you can come back to it."),
    h(game.Pickers, { values, onChange }),
    h(game.MorePickers, { values, onChange }),
    button(
      "primary",
      () => controls.start(choices),
      unfinished ? "Give it up and start" : "Start the game",
    ),
    unfinished && button("", controls.close, "Keep playing"),
    game.kind === "two-player" && [
      button("quiet", () => controls.open("invite"), [
        h(Icon, { name: "share" }),
        "Play someone you know",
      ]),
      button("quiet", () => controls.open("more-games"), [
        h(Icon, { name: "people" }),
        "Three, four or five-card",
      ]),
    ],
    button("quiet", () => controls.start(choices, true), [
      h(Icon, { name: "steps" }),
      unfinished ? "Give it up, and teach me" : "Teach me",
    ]),
  );
}

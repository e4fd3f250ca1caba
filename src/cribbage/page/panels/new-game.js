/** The terms of a game against the computer, or of Solitaire. They are saved only if it is begun. */

import { FORMS } from "../game/kinds.js";
import { useSettings } from "../lib/settings.js";
import { Icon } from "../ui/icon.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @param {import("./panel.js").PanelProps} props */
export function NewGame({ panel, games, view, controls }) {
  const family = String(panel.game) in FORMS ? "solitaire" : "two-player";
  const [choices, setChoices] = useState({});
  const values = { ...useSettings(), ...choices };
  const onChange = (/** @type {object} */ change) => setChoices({ ...choices, ...change });
  /** @param {string} look @param {boolean} guided */
  const starts = (look, guided) => ({
    type: /** @type {const} */ ("button"),
    class: `button ${look}`,
    onClick: () => controls.start({ ...choices, family, guided }),
  });

  return h(
    "div",
    { class: "form" },
    h(games[family].Pickers, { values, onChange }),
    view &&
      !view.over &&
      h("p", { class: "help" }, "The game on the table is kept. You will find it at Home."),
    h("button", starts("primary", false), "Start the game"),
    h("button", starts("quiet", true), h(Icon, { name: "steps" }), "Teach me"),
  );
}

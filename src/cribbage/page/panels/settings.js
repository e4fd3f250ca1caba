/** Every setting. */

import { serverless } from "../lib/addresses.js";
import { changeSettings, useSettings } from "../lib/settings.js";
import { Counting, Length, Level, Named, SolitaireCounting } from "../table/pickers.js";
import { useFetched } from "../ui/fetched.js";
import { Switch } from "../ui/options.js";
import { h } from "../vendor/preact.js";

/** @import { Settings as Values } from "../lib/settings.js" */

/** @param {import("./panel.js").PanelProps} props */
export function Settings({ game }) {
  const values = useSettings();
  const alone = game.kind === "solitaire";
  const [push] = useFetched(!serverless && (() => import("../push/switch.js")));
  const picker = { values, onChange: changeSettings };

  /**
   * @param {keyof Values} name
   * @param {string} label
   * @param {string} help
   */
  const toggle = (name, label, help) =>
    h(Switch, {
      label,
      help,
      on: Boolean(values[name]),
      onChange: (on) => changeSettings({ [name]: on }),
    });

  return h(
    "div",
    { class: "form" },
    h("h3", null, "At the table"),
    h(Named, {
      ...picker,
      name: "speed",
      legend: "Speed",
      among: ["slow", "normal", "fast", "instant"],
    }),
    h(Named, { ...picker, name: "theme", legend: "Theme", among: ["system", "light", "dark"] }),
    h(
      "div",
      null,
      alone
        ? toggle("tracker", "Unseen cards", "Keeps track of what the starter could be.")
        : [
            toggle(
              "quickPlay",
              "Quick play",
              "Cuts for you, and lays a card when you have no choice.",
            ),
            toggle("confirmPlay", "Confirm before playing", "Choose a card, then press Play."),
          ],
      toggle("largeCards", "Large cards", "Two rows of three when upright, and larger counts."),
      toggle("notes", "Notes on counts", "Says why a near miss does not score."),
      toggle("fourColours", "Four colours", "Green clubs and blue diamonds."),
      toggle("sound", "Sound", "Cards on the mat, pegs in the wood."),
    ),
    h("h3", null, "The coach"),
    h(
      "div",
      null,
      toggle(
        "coach",
        "Speak after a slip",
        "Says what was better, and why. Marks games as assisted.",
      ),
      !alone &&
        toggle("parHoles", "Par holes", "Rings the holes to reach by the end of this deal."),
    ),
    h("h3", null, "For a new game"),
    (alone ? [SolitaireCounting] : [Level, Length, Counting]).map((Picker) => h(Picker, picker)),
    !alone &&
      toggle(
        "gamePoints",
        "Play for game points",
        "A win is 2 and a skunk is 3, so the computer and the coach mind the skunk line.",
      ),
    push && [h("h3", null, "Your turn"), h(push.PushSwitch, null)],
  );
}

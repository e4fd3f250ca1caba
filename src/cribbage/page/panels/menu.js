/** The way to everything that is not on the table. */

import { isHomeGame } from "../game/kinds.js";
import { TO_THE_COMPUTER } from "../game/last-table.js";
import { address, serverless } from "../lib/addresses.js";
import { settings } from "../lib/settings.js";
import { recall } from "../lib/storage.js";
import { toggleFullScreen } from "../table/tools.js";
import { Icon } from "../ui/icon.js";
import { Turns } from "../ui/turns.js";
import { h } from "../vendor/preact.js";
import { offersLeaving } from "./quit.js";

/** @import { IconName } from "../ui/icon.js" */
/** @import { PanelName } from "../table/types.js" */

/** @param {import("../wire.js").View} view */
function wayOut(view) {
  if (!offersLeaving(view)) return "Resign";
  return view.seats.length > 2 ? "Leave or resign" : "Leave this game";
}

/** @param {import("./panel.js").PanelProps} props */
export function Menu({ game, view, controls }) {
  /**
   * @param {IconName} name
   * @param {import("../vendor/preact.js").ComponentChildren} label
   * @param {() => void} onClick
   */
  const button = (name, label, onClick) =>
    h("li", null, h("button", { type: "button", onClick }, h(Icon, { name }), label));

  /**
   * @param {IconName} icon
   * @param {string} label
   * @param {PanelName} panel
   */
  const opens = (icon, label, panel) => button(icon, label, () => controls.open(panel));

  /**
   * @param {IconName} name
   * @param {string} label
   * @param {{href: string}} to
   */
  const link = (name, label, to) => h("li", null, h("a", to, h(Icon, { name }), label));

  function fullScreen() {
    controls.close();
    toggleFullScreen();
  }

  const solitaire = game.kind === "solitaire";
  const groups = {
    Play: [
      settings().company &&
        button("people", ["Games with people", h(Turns, null)], () => controls.open("people")),
      opens("plus", "New game", "new-game"),
      opens("share", "Play someone you know", "invite"),
      opens("people", "Three, four or five-card", "more-games"),
      (solitaire || (view && !isHomeGame(view))) &&
        link("cards", "Play the computer", TO_THE_COMPUTER),
      !solitaire && link("cards", "Play Solitaire", { href: address("/solitaire") }),
    ],
    "At this table": [
      opens("settings", "Settings", "settings"),
      opens("list", "The game so far", "log"),
      document.fullscreenEnabled &&
        button(
          "expand",
          document.fullscreenElement ? "Leave full screen" : "Full screen",
          fullScreen,
        ),
      view?.on_device && opens("shield", "Dealt on your device", "proof"),
      view?.can_resign && opens("flag", wayOut(view), "quit"),
    ],
    Learn: [
      opens("book", "How to play", "reading"),
      opens("hint", "Trainer", "trainer"),
      link("search", "Analysis board", { href: address("/analyser") }),
      opens("chart", "Your games", "history"),
    ],
    More: [
      !serverless && opens("devices", "Your devices", "devices"),
      opens(
        "download",
        recall("upgrade", null) ? "A new version is ready" : "Keep on this device",
        "keep",
      ),
      !serverless && opens("letter", "Feedback", "feedback"),
    ],
  };
  return h(
    "div",
    { class: "menu" },
    Object.entries(groups).map(([title, rows]) => [
      h("h3", { class: "eyebrow" }, title),
      h("ul", null, rows),
    ]),
  );
}

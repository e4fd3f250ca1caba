/** The table's own menu, and the two that lie behind Home. */

import { playsHere } from "../device/status.js";
import { isUsualGame } from "../game/kinds.js";
import { isCard } from "../game/match.js";
import { address, serverless } from "../lib/addresses.js";
import { goHome } from "../lib/navigation.js";
import { guestAt } from "../lib/occupants.js";
import { recall } from "../lib/storage.js";
import { toggleFullScreen } from "../table/tools.js";
import { menu, row } from "../ui/menu.js";
import { Turns } from "../ui/turns.js";
import { h } from "../vendor/preact.js";
import { wayOut } from "./quit.js";

/** @import { PanelProps } from "./panel.js" */

/** Whether the player came by an invitation. @param {import("../wire.js").View} view */
const isGuestHere = ({ seats, seat, over }) =>
  !over && !seats[seat].host && Boolean(guestAt({ seats }));

/** @param {PanelProps} props */
export function TableMenu({ game, view, controls: { open, close } }) {
  function fullScreen() {
    close();
    toggleFullScreen();
  }

  return menu(
    row("home", ["Home ", h(Turns, null)], goHome),
    row("list", "Log", () => open("log")),
    game.kind === "solitaire" && row("chart", "Score sheet", () => open("score-sheet")),
    isCard(view?.match) && row("chart", "Scorecard", () => open("scorecard")),
    row("book", "How to play", () => open("reading")),
    row("settings", "Settings", () => open("settings")),
    document.fullscreenEnabled &&
      row("expand", document.fullscreenElement ? "Leave full screen" : "Full screen", fullScreen),
    view?.on_device && row("shield", "Dealt on your device", () => open("proof")),
    view && isUsualGame(view) && row("plus", "New game", () => open("new-game")),
    view &&
      isGuestHere(view) &&
      row("devices", "Move to my usual browser", () => open("move-seat")),
    view && wayOut(view) && row("flag", wayOut(view), () => open("quit")),
  );
}

/** @param {PanelProps} props */
export const Learn = ({ controls: { open, start } }) =>
  menu(
    row("steps", "Teach me", () => start({ guided: true }), "A first deal, explained as you play."),
    row("book", "How to play", () => open("reading"), "The rules of every game, and advice."),
    row("hint", "Trainer", () => open("trainer"), "Practise discarding, pegging and counting."),
    row("search", "Analysis board", address("/analyser"), "Ask about any hand, or a real game."),
  );

/** @param {PanelProps} props */
export const More = ({ controls: { open } }) =>
  menu(
    row("share", "Open a link", () => open("paste"), "Paste one that you were sent."),
    row("settings", "Settings", () => open("settings"), "Speed, large cards, sound and colours."),
    row(
      "download",
      recall("upgrade", null) ? "A new version is ready" : "Keep on this device",
      () => open("keep"),
      playsHere() ? undefined : "To play with no signal.",
    ),
    !serverless && [
      row("devices", "Your devices", () => open("devices"), "The same games on phone and tablet."),
      row("letter", "Feedback", () => open("feedback"), "Write to whoever runs this site."),
    ],
  );

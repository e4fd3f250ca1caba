/** It asks before a game is resigned, or left. */

import { hasGuest, isOpen, isShared } from "../lib/occupants.js";
import { named } from "../ui/name.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { View } from "../wire.js" */

const ABANDONED =
  "The other player has not moved for days. If you leave, the game counts for nobody.";

/** The server lets any solo game be left, but one that can be lost is resigned. @param {View} view */
export const offersLeaving = ({ can_leave, solo }) => can_leave && !solo;

/** @param {ComponentChildren} words */
const warning = (words) => h("p", { class: "warning" }, words);

/** @param {string} label @param {() => void} onClick */
const button = (label, onClick, look = "") =>
  h("button", { type: "button", class: `button ${look}`, onClick }, label);

/** @param {View} view */
function whatResigningDoes(view) {
  const { seats, seat, match } = view;
  return [
    isShared(view) ? [named(seats[seat].name), " resigns, and loses"] : "You resign, and lose",
    " this game.",
    seats.length > 2 && " It ends for everyone.",
    match?.length === "first-to-7" &&
      " Before the skunk line is passed, it gives away 3 match points.",
  ];
}

/** At a table of three or four. @param {View} view */
function whatLeavingDoes(view) {
  const unbegun = !view.events.length && isOpen(view);
  const hosting = view.seats.some(({ mine, host }) => mine && host);
  return hasGuest(view) && !(unbegun && hosting)
    ? "If you leave, the others can play on, with someone else or the computer in your seat."
    : "If you leave, the table closes, and the game counts for nobody.";
}

/** @param {Pick<import("./panel.js").PanelProps, "view" | "controls">} props */
export function Quit({ view, controls }) {
  // If the other moves meanwhile, Leave must not turn into Resign under the finger.
  const [leaving] = useState(view && offersLeaving(view));
  if (!view || view.over) return h("p", null, "This game is over.");

  /** @param {string} words @param {string} label */
  const leave = (words, label) => [
    warning(words),
    button(label, () => controls.quit("leave"), "primary"),
  ];
  const resign = [
    warning(whatResigningDoes(view)),
    button("Resign", () => controls.quit("resign"), leaving ? "" : "primary"),
  ];
  const ways = () => {
    if (!leaving) return resign;
    if (view.seats.length > 2)
      return [leave(whatLeavingDoes(view), "Leave the table"), view.can_resign && resign];
    if (view.can_leave) return leave(ABANDONED, "Leave the game");
    return warning("The other player has just moved.");
  };
  return h("div", { class: "form" }, ways(), button("Keep playing", controls.close));
}

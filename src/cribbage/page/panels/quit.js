/** It asks before a game is resigned, or left. */

import { isShared } from "../lib/sitters.js";
import { named } from "../ui/name.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @param {import("./panel.js").PanelProps} props */
export function Quit({ view, controls }) {
  // If the other moves meanwhile, Leave must not turn into Resign under the finger.
  const [leaving] = useState(view?.can_leave);
  /** @param {string} label @param {() => void} onClick */
  const button = (label, onClick, look = "") =>
    h("button", { type: "button", class: `button ${look}`, onClick }, label);
  /** @param {import("../vendor/preact.js").ComponentChildren[]} words */
  const warning = (...words) => h("p", { class: "warning" }, words);

  if (!view || view.over) return h("p", null, "This game is over.");
  const keep = button("Keep playing", controls.close);
  if (leaving && !view.can_leave)
    return h("div", { class: "form" }, warning("The other player has just moved."), keep);
  if (leaving) {
    const why =
      "The other player has not moved for days. If you leave, the game counts for nobody.";
    const leave = button("Leave the game", () => controls.quit("leave"), "primary");
    return h("div", { class: "form" }, warning(why), leave, keep);
  }
  const who = isShared(view)
    ? [named(view.seats[view.seat].name), " resigns, and loses"]
    : "You resign, and lose";
  const others = view.seats.length > 2 && " It ends the game for everyone.";
  const points =
    view.match?.length === "first-to-7" &&
    " Before the skunk line is passed, it gives away 3 match points.";
  const resign = button("Resign", () => controls.quit("resign"), "primary");
  return h("div", { class: "form" }, warning(who, " this game.", others, points), resign, keep);
}

/** It asks before a game is resigned, or left. */

import { isGuest, isShared } from "../lib/sitters.js";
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
  const leave = (/** @type {string} */ label) =>
    button(label, () => controls.quit("leave"), "primary");
  const who = isShared(view)
    ? [named(view.seats[view.seat].name), " resigns, and loses"]
    : "You resign, and lose";
  const round = view.seats.length > 2;
  const points =
    view.match?.length === "first-to-7" &&
    " Before the skunk line is passed, it gives away 3 match points.";
  /** @param {string} look */
  const resigning = (look) => [
    warning(who, " this game.", round && " It ends for everyone.", points),
    button("Resign", () => controls.quit("resign"), look),
  ];
  /** @param {import("../vendor/preact.js").ComponentChildren[]} parts */
  const form = (...parts) => h("div", { class: "form" }, parts, keep);

  if (!leaving) return form(resigning("primary"));
  if (round)
    return form(
      warning(whatLeavingDoes(view)),
      leave("Leave the table"),
      view.can_resign && resigning(""),
    );
  if (!view.can_leave) return form(warning("The other player has just moved."));
  const why = "The other player has not moved for days. If you leave, the game counts for nobody.";
  return form(warning(why), leave("Leave the game"));
}

/** At a table of three or four. @param {import("../wire.js").View} view */
function whatLeavingDoes({ seats, events }) {
  const unbegun = !events.length && seats.some(({ taken }) => !taken);
  const ends =
    !seats.some((one) => one.taken && isGuest(one)) ||
    (unbegun && seats.some(({ mine, host }) => mine && host));
  return ends
    ? "If you leave, the table closes, and the game counts for nobody."
    : "If you leave, the others can play on, with someone else or the computer in your seat.";
}

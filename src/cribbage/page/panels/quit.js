/** It asks before a game is resigned or left, and says what each would do at this table. */

import { inMatch, isByPoints } from "../game/match.js";
import { hasGuest, isOpen, isShared, isStalled } from "../lib/occupants.js";
import { aboutName } from "../ui/name.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Seat, WayOut } from "../game/types.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { View } from "../wire.js" */

/**
 * @typedef {{label: ComponentChildren, moves: WayOut[], seat?: Seat}} Button
 * @typedef {{words: string, buttons: Button[]}} Offer
 */

/** A dealt game against the computer could be left, but it is lost, as it would be against a person. @param {View} view */
const offersLeaving = ({ can_leave, can_resign, solo, deal, played_out }) =>
  can_leave && (played_out || !(solo && can_resign && deal > 0));

/** @param {View} view */
const offersResigning = (view) => view.can_resign && !isStalled(view) && !view.played_out;

/** @param {View} view @returns {Offer} */
function resigning(view) {
  const { seats, match } = view;
  const words = [
    isShared(view) ? "Whoever resigns loses this game." : "You resign, and lose this game.",
    seats.length > 2 && "It ends for everyone.",
    match && isByPoints(match) && "Before the skunk line is passed, it gives away 3 points.",
  ];
  /** @type {Button[]} */
  const buttons = isShared(view)
    ? [...seats.keys()]
        .filter((seat) => seats[seat].mine)
        .map((seat) => ({
          label: aboutName("", seats[seat].name, " resigns"),
          moves: ["resign"],
          seat,
        }))
    : [{ label: "Resign", moves: ["resign"] }];
  if (match && !offersLeaving(view))
    buttons.push({ label: "Resign, and leave the match", moves: ["resign", "leave"] });
  return { words: words.filter(Boolean).join(" "), buttons };
}

/** @param {View} view @returns {[label: string, words: string]} */
function whatLeavingDoes(view) {
  const hosting = view.seats.some(({ mine, host }) => mine && host);
  const withdrawing = hosting && isOpen(view) && !view.events.length;
  const othersStay = view.seats.length > 2 && hasGuest(view) && !withdrawing;
  const label = view.over && inMatch(view) ? "Leave the match" : "Leave the table";
  if (othersStay)
    return [
      label,
      "If you leave, the others can play on, with someone else or the computer in your seat.",
    ];
  if (view.over)
    return [label, "If you leave, there is no next game. The games that were played still count."];
  const ends = `${view.match ? "the match ends, and " : ""}this game counts for nobody.`;
  if (isStalled(view))
    return ["Leave the game", `The other player has not moved for days. If you leave, ${ends}`];
  if (hasGuest(view) || isOpen(view)) return [label, `If you leave, the table closes: ${ends}`];
  const alone = view.seats.length === 1 || view.played_out;
  return ["Give it up", `If you give it up, ${alone ? "this game does not count." : ends}`];
}

/** @param {View} view @returns {Offer} */
function leaving(view) {
  const [label, words] = whatLeavingDoes(view);
  return { words, buttons: [{ label, moves: ["leave"] }] };
}

/** What a menu calls this sheet, or "" if there is nothing to stop. @param {View} view */
export function wayOut(view) {
  if (offersResigning(view)) return offersLeaving(view) ? "Leave or resign" : "Resign";
  if (!offersLeaving(view)) return "";
  return view.over ? whatLeavingDoes(view)[0] : "Leave this game";
}

/** @param {Pick<import("./panel.js").PanelProps, "view" | "controls">} props */
export function Quit({ view, controls }) {
  // If the other moves meanwhile, Leave must not turn into Resign under the finger.
  const [offered] = useState(view && wayOut(view));
  if (!view || !wayOut(view)) return h("p", null, "This game is over.");

  /** @param {ComponentChildren} label @param {() => void} onClick */
  const button = (label, onClick, look = "") =>
    h("button", { type: "button", class: `button ${look}`, onClick }, label);

  const offers =
    offered === wayOut(view)
      ? [offersLeaving(view) && leaving(view), offersResigning(view) && resigning(view)].filter(
          (offer) => offer !== false,
        )
      : [{ words: "The game has just moved on.", buttons: [] }];
  const first = offers[0].buttons[0];
  /** @param {Button} one */
  const quits = (one) =>
    button(one.label, () => controls.quit(one.moves, one.seat), one === first ? "primary" : "");
  return h(
    "div",
    { class: "form" },
    offers.map(({ words, buttons }) => [h("p", { class: "warning" }, words), buttons.map(quits)]),
    button(view.over ? "Stay" : "Keep playing", controls.close),
  );
}

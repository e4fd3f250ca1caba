/** The one time that a player is asked whether to be told of her turn: when a table first leaves her waiting. */

import { isGuest } from "../lib/occupants.js";
import { loadStyles } from "../lib/styles.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { choice, decline } from "./choice.js";
import { isBlocked, obstacle, turnOn } from "./subscription.js";

/** @import { View } from "../wire.js" */

/** How long she has waited first: for someone who is away, and for someone who is at the table. */
const [AWAY_MS, THINKING_MS] = [2000, 20_000];

export const styled = loadStyles(new URL("./offer.css", import.meta.url));

/** @param {View} view @returns {number} 0 if she is not waiting for anyone */
function delayFor({ over, seat, seats }) {
  const awaited = seats.filter((one) => isGuest(one) && (one.waiting || !one.taken));
  if (over || !awaited.length || (seats[seat].waiting && seats.every(({ taken }) => taken)))
    return 0;
  return awaited.every(({ present }) => present) ? THINKING_MS : AWAY_MS;
}

/** @param {{view: View, covered: boolean}} props */
export function PushOffer({ view, covered }) {
  const [asking, setAsking] = useState(false);
  const [failure, setFailure] = useState("");
  const delay = delayFor(view);
  useEffect(() => {
    if (!delay) setAsking(false);
    if (!delay || choice() || isBlocked()) return;
    const timer = setTimeout(() => setAsking(true), delay);
    return () => clearTimeout(timer);
  }, [delay]);

  /** @param {string} label @param {() => void} act @param {string} [look] */
  function button(label, act, look = "") {
    /** @param {{currentTarget: HTMLElement}} click */
    function onClick({ currentTarget }) {
      /** @type {HTMLElement | null} */ (currentTarget.closest(".table"))?.focus();
      setAsking(false);
      setFailure("");
      act();
    }
    return h("button", { type: "button", class: `button ${look}`, onClick }, label);
  }
  const accept = () =>
    turnOn().catch(({ message }) => setFailure(`${message} The switch is in Settings.`));

  /** @param {string} words @param {ReturnType<typeof button>[]} buttons */
  const card = (words, ...buttons) =>
    h("div", null, h("p", null, words), h("div", { class: "answers" }, buttons));
  function content() {
    if (covered) return null;
    if (failure) return card(failure, button("OK", decline));
    if (!asking || choice()) return null;
    if (obstacle()) return card(obstacle(), button("OK", decline));
    return card(
      "Shall we tell you when it is your turn?",
      button("No, thanks", decline),
      button("Yes, notify me", accept, "primary"),
    );
  }
  // It is there, empty, from the start, so that a screen reader hears the question come.
  return h("div", { class: "push-offer", "aria-live": "polite" }, content());
}

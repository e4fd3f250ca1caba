/** What the table shows while the game is in someone else's hands, or in nobody's. */

import { isOpen, isStalled } from "../lib/occupants.js";
import { Pad } from "../table/pad.js";
import { useFetched } from "../ui/fetched.js";
import { aboutName } from "../ui/name.js";
import { h } from "../vendor/preact.js";

/** @import { Controls, Interlude } from "../table/types.js" */
/** @import { Phase, View } from "../wire.js" */

/** What follows the name of whoever is waited for. @type {Partial<Record<Phase, string>>} */
const DOING = {
  shuffle: " to shuffle",
  "cut-for-deal": " to cut",
  discard: " to discard",
  cut: " to cut",
  claim: " to count",
  challenge: " to check",
};

/** @param {{view: View, controls: Controls}} props */
function EmptySeat({ view, controls }) {
  const [module, meanwhile] = useFetched(() => import("../lobby/invitation.js"));
  if (!module) return h(Pad, { name: "fetching" }, meanwhile);
  return h(module.Invitation, { view, controls });
}

/** @param {View} view @param {Controls} controls @returns {Interlude | null} */
export function interludeOf(view, controls) {
  if (isOpen(view)) {
    const stage = h(EmptySeat, { view, controls });
    return { waitingFor: "guest", stage, main: { label: "Waiting for a player…" } };
  }
  const awaited = view.seats.find(({ waiting, level }) => waiting && !level);
  if (view.legal.length || !awaited) return null;
  const doing = DOING[view.phase] ?? "’s turn";
  const main = isStalled(view)
    ? { label: "Leave this stalled game", run: () => controls.open("quit") }
    : { label: aboutName("", awaited.name, `${doing}…`) };
  return { waitingFor: "other", prompt: `${awaited.name}${doing}.`, main };
}

/** A closed tab comes back to the table that it was at, whatever the game. */

import { address, here } from "../lib/addresses.js";
import { guestAt } from "../lib/occupants.js";
import { recall, remember } from "../lib/storage.js";
import { isHomeGame } from "./kinds.js";
import { gameById } from "./requests.js";

/** @import { View } from "../wire.js" */

const NAME = "table";

/**
 * A home game is found as the current game. Games for two by link go on for days, many at once, and
 * so wait in the list.
 * @param {View} view
 */
const comesBack = (view) =>
  !isHomeGame(view) && !view.left && !(view.game === "two-player" && guestAt(view));

/** @param {View} view @param {boolean} ended whether the player has been told how it ended */
export function noteTable(view, ended) {
  const goesOn = !ended || view.match?.winner === null;
  remember(NAME, goesOn && comesBack(view) ? view.id : null);
}

/** A reload or Back keeps to the game that the tab had. */
function isArrival() {
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return here() === "/" && !location.search && entry?.type === "navigate";
}

/** Its id, if there is one to come back to and it can be reached. */
export async function lastTable() {
  const id = recall(NAME, "");
  const view = id && isArrival() && (await gameById(id).catch(() => null));
  return view ? id : null;
}

/** For a link to the two-player game itself. */
export const TO_THE_COMPUTER = { href: address("/"), onClick: () => remember(NAME, null) };

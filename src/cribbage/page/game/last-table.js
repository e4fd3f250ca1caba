/** Where `/` opens: on the table that a closed tab was at, but not on a result already seen. */

import { here } from "../lib/addresses.js";
import { recall, remember } from "../lib/storage.js";
import { gameById } from "./requests.js";
import { familyOf } from "./seats.js";

/** @import { View } from "../wire.js" */

const TABLE = "table";
/** @param {View} view */
const resultSeen = (view) => `result-seen:${familyOf(view)}`;

/** @param {View} view @param {boolean} ended whether the player has been told how it ended */
export function noteTable(view, ended) {
  const goesOn = !view.left && (!ended || view.match?.winner === null);
  // A game at `/` or `/solitaire` is found again as the current one.
  const comesBack = here().startsWith("/game/") && familyOf(view) === "two-player";
  remember(TABLE, goesOn && comesBack ? view.id : null);
  if (!goesOn && view.solo) remember(resultSeen(view), view.id);
}

/** The player has got up from it. */
export const forgetTable = () => remember(TABLE, null);

/** Its id, if there is one to come back to and it can be reached. */
export async function lastTable() {
  const id = recall(TABLE, "");
  const view = id && (await gameById(id).catch(() => null));
  return view ? id : null;
}

/** Whether it is over, and its last screen has been read. @param {View} view */
export const isDoneWith = (view) => recall(resultSeen(view), "") === view.id;

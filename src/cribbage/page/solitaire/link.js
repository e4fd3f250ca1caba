/** A link to a shuffle. Its cards wait, however long they are put off, until a game is begun. */

import { PACK } from "../lib/cards.js";
import { recall, remember } from "../lib/storage.js";

const WAITING = "link";

/** A code spells the pack, with a letter for each card. @param {string} code */
const isWhole = (code) =>
  /^[A-Za-z]*$/.test(code) && code.length === PACK.length && new Set(code).size === PACK.length;

function clearAddress() {
  if (location.search) history.replaceState(history.state, "", location.pathname);
}

/** The code of the cards that are waiting, if any are. */
export const linkedCode = () => recall(WAITING, "");

/** @type {import("../table/types.js").Game["link"]} */
export const link = {
  receive() {
    const code = new URLSearchParams(location.search).get("shuffle");
    if (code === null) return null;
    if (!isWhole(code)) {
      clearAddress();
      return "damaged";
    }
    remember(WAITING, code);
    return "cards";
  },

  forget() {
    remember(WAITING, null);
    clearAddress();
  },
};

/** A link to a shuffle. Its cards wait, however long they are put off, until a game is begun. */

import { FORMS } from "../game/kinds.js";
import { PACK } from "../lib/cards.js";
import { recall, remember } from "../lib/storage.js";

const [WAITING, WAITING_FORM] = ["link", "link-form"];
const CLASSIC = "solitaire";

/** A code spells the pack, with a letter for each card. @param {string} code */
const isWhole = (code) =>
  /^[A-Za-z]*$/.test(code) && code.length === PACK.length && new Set(code).size === PACK.length;

function clearAddress() {
  if (location.search) history.replaceState(history.state, "", location.pathname);
}

/** The code of the cards that are waiting, if any are. */
export const linkedCode = () => recall(WAITING, "");

/** The form that they were played in, and otherwise the classic one. */
export const linkedForm = () => recall(WAITING_FORM, CLASSIC);

/** @type {import("../table/types.js").Game["link"]} */
export const link = {
  receive() {
    const query = new URLSearchParams(location.search);
    const [code, form] = [query.get("shuffle"), query.get("form") ?? CLASSIC];
    if (code === null) return null;
    if (!(isWhole(code) && Object.hasOwn(FORMS, form))) {
      clearAddress();
      return "damaged";
    }
    remember(WAITING, code);
    remember(WAITING_FORM, form);
    return "cards";
  },

  forget() {
    remember(WAITING, null);
    remember(WAITING_FORM, null);
    clearAddress();
  },
};

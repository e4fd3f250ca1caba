/** What the address asks for: Home, a game by its id, or whichever game is in progress. */

import { here } from "../lib/addresses.js";
import { goToTable, markHome, markTable, step } from "../lib/navigation.js";
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "../vendor/hooks.js";
import { isUsualGame } from "./kinds.js";
import { forgetTable, isDoneWith, lastTable } from "./last-table.js";
import { sendUnsentMoves } from "./requests.js";
import { Session } from "./session.js";

/** @import { Family } from "./types.js" */

const A_GAME = /^\/game\/([^/]+)/;
/** @type {Record<Family, string>} */
const PLACES = { "two-player": "/", solitaire: "/solitaire" };

/** @returns {Family} */
export const familyHere = () => (here() === PLACES.solitaire ? "solitaire" : "two-player");

/**
 * The address names the game, unless it is one that `/` or `/solitaire` would open.
 * @param {Session} session
 * @param {string} id
 */
function placeOf({ view, kind }, id) {
  const named = A_GAME.test(here()) || (view && !isUsualGame(view));
  return named ? `/game/${id}` : PLACES[kind];
}

/**
 * One stay at Home or at a table. A game that is started at Home carries on in the same visit.
 * @param {boolean} linked whether a link has brought something that is offered at Home
 * @param {boolean} covered whether a sheet has the browser's latest step
 */
export function useVisit(linked, covered) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  const session = useMemo(() => {
    const id = step().game ?? A_GAME.exec(here())?.[1] ?? null;
    return new Session(familyHere(), id, () => redraw(null));
  }, []);
  const [place, setPlace] = useState(
    /** @returns {"home" | "table" | "unknown"} */
    () => (session.id ? "table" : linked || here() === "/home" ? "home" : "unknown"),
  );

  async function open() {
    const last = place === "unknown" && here() === "/" && (await lastTable());
    if (last) return goToTable(last);
    session.open();
  }

  const heard = session.view !== undefined;
  useLayoutEffect(() => {
    if (place === "unknown" && heard)
      setPlace(session.view && !isDoneWith(session.view) ? "table" : "home");
  }, [heard]);

  useEffect(() => {
    if (place === "home") {
      forgetTable();
      sendUnsentMoves();
    } else open();
    const catchUp = () => document.hidden || session.refresh();
    document.addEventListener("visibilitychange", catchUp);
    return () => {
      document.removeEventListener("visibilitychange", catchUp);
      session.close();
    };
  }, []);

  // An address that names no game has nothing to say of one that is gone.
  const gone = session.view === null && !A_GAME.test(here());
  const id = place === "table" && !gone ? (session.view?.id ?? session.id) : null;
  useLayoutEffect(() => {
    // The table keeps to its game, whatever another tab or device may start.
    if (id) session.id = id;
    if (covered) return;
    if (id) markTable(id, placeOf(session, id));
    else markHome();
  }, [id, covered]);

  return {
    session,
    atTable: Boolean(id),
    known: place !== "unknown",
    sit: () => setPlace("table"),
  };
}

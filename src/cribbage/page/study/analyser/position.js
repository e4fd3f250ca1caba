/** The position, which lives in the address, and the server's answer to it. */

import { get } from "../../api.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";

/** @import { Board } from "../../wire.js" */

/** All text, as typed: the server's parser is the only one. */
const SHARED = {
  cards: "",
  kept: "",
  discarded: "",
  starter: "",
  played: "",
  theirs: "",
  hands: "",
  total: "",
  after: "",
  variant: "two-player",
  dealer: "false",
  score: "",
  target: "",
  match_points: "false",
  crib: "false",
  count: "false",
};
/**
 * This player's alone: the game that it came `from` and the move `made` there, or the `deal` of a
 * `game` being entered and the score that it `began` at by the deals before.
 */
const OWN = { from: "", at: "", seat: "", made: "", game: "", deal: "", began: "" };
export const BLANK = { ...SHARED, ...OWN };
export const PAUSE_MS = 250;

/** @typedef {typeof BLANK} Position */

/**
 * @typedef {object} Answered
 * @property {Board} [answer] the last that came, which stays on show through the next, or an error
 * @property {Position} [answered] what that was the answer to
 * @property {string} [error]
 * @property {() => void} [retry]
 * @property {boolean} stale
 */

/** @param {string} text of a switch in the address */
export const isOn = (text) => text === "true" || text === "1";

/** @param {Position} position @param {Partial<Position>} fields */
export function queryOf(position, fields = SHARED) {
  const blank = new URLSearchParams(fields);
  const given = Object.entries(position).filter(
    ([name, text]) => blank.has(name) && text !== blank.get(name),
  );
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

/** @param {Position} position */
export const linkTo = (position) => location.origin + location.pathname + queryOf(position);

/** @param {Position} position */
const showInAddress = (position) =>
  history.replaceState(null, "", location.pathname + queryOf(position, BLANK));

/** @param {string} search @returns {Position} */
function positionIn(search) {
  const query = new URLSearchParams(search);
  const fields = Object.entries(BLANK).map(([name, blank]) => [name, query.get(name) ?? blank]);
  return /** @type {Position} */ (Object.fromEntries(fields));
}

/** A move of a finished game, as a position that anybody can open. @param {Position} position */
async function lookUp({ from, at, seat }) {
  const query = new URLSearchParams({ at, seat: seat || "0" });
  const { address } = await get(`/api/games/${encodeURIComponent(from)}/position?${query}`);
  return { ...positionIn(address.split("?")[1]), from };
}

/** A tap is answered at once, and typing when it pauses. */
export function usePosition() {
  const [position, setPosition] = useState(() => positionIn(location.search));
  const [latest, setLatest] = useState(
    /** @type {Omit<Answered, "stale"> & {asked?: Position}} */ ({}),
  );
  const [attempt, setAttempt] = useState(0);
  const pause = useRef(0);

  useEffect(() => {
    let wanted = true;
    async function ask() {
      showInAddress(position);
      if (position.at) return lookUp(position).then((found) => wanted && setPosition(found));
      const answer = await get(`/api/board${queryOf(position)}`);
      if (wanted) setLatest({ asked: position, answered: position, answer });
    }
    /** @param {import("../../lib/http.js").ApiError} refusal */
    function fail({ message: error, temporary }) {
      const retry = temporary ? () => setAttempt(attempt + 1) : undefined;
      if (wanted) setLatest((old) => ({ ...old, asked: position, error, retry }));
    }
    const timer = setTimeout(() => ask().catch(fail), pause.current);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [position, attempt]);

  /** @param {Partial<Position>} change @param {boolean} [typed] */
  function set(change, typed = false) {
    pause.current = typed ? PAUSE_MS : 0;
    setPosition((old) => ({ ...old, at: "", seat: "", made: "", ...change }));
  }

  const { asked, ...answered } = latest;
  const stale = asked !== position;
  return { position, set, ...answered, error: stale ? undefined : answered.error, stale };
}

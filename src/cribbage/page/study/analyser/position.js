/** The position, which lives in the address, and the server's analysis of it. */

import { get } from "../../lib/api.js";
import { useEffect, useState } from "../../vendor/hooks.js";

/** @import { Analysis } from "../../wire.js" */

/** All text, as typed: the server's parser is the only one. */
export const BLANK = { cards: "", dealer: "false", score: "", target: "121", crib: "false" };
const PAUSE_MS = 250;

/** @typedef {typeof BLANK} Position */
/** @typedef {(change: Partial<Position>) => void} Change */

/**
 * The latest answer, which stays on show until the next one comes.
 * @typedef {object} Analysed
 * @property {Position} [of]
 * @property {Analysis} [value]
 * @property {string} [error]
 * @property {() => void} [retry]
 * @property {boolean} stale
 * @property {{text: string, cards: string[]}} [reading] the last that was made, which outlasts an error
 */

/** @param {string} text of a switch in the address */
export const isOn = (text) => text === "true" || text === "1";

/** @param {Position} position */
function queryOf(position) {
  const blank = new URLSearchParams(BLANK);
  const given = Object.entries(position).filter(([name, text]) => text !== blank.get(name));
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

/** @param {Position} position */
export const addressOf = (position) => location.origin + location.pathname + queryOf(position);

function fromAddress() {
  const query = new URLSearchParams(location.search);
  const fields = Object.entries(BLANK).map(([name, blank]) => [name, query.get(name) ?? blank]);
  return /** @type {Position} */ (Object.fromEntries(fields));
}

/** @returns {[Position, Change]} */
export function usePosition() {
  const [position, setPosition] = useState(fromAddress);
  useEffect(() => history.replaceState(null, "", addressOf(position)), [position]);
  return [position, (change) => setPosition((old) => ({ ...old, ...change }))];
}

/** Asks once the typing or tapping has paused. @param {Position} position @returns {Analysed} */
export function useAnalysis(position) {
  const [answer, setAnswer] = useState(/** @type {Omit<Analysed, "stale">} */ ({}));
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    async function ask() {
      const outcome = await get(`/api/analysis${queryOf(position)}`).then(
        (value) => ({ value, reading: { text: position.cards, cards: cardsIn(value) } }),
        (error) => ({
          error: error.message,
          retry: error.status === 422 ? undefined : () => setAttempt(attempt + 1),
        }),
      );
      if (wanted) setAnswer(({ reading }) => ({ of: position, reading, ...outcome }));
    }
    const timer = setTimeout(ask, answer.of ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [position, attempt]);
  return { ...answer, stale: answer.of !== position };
}

/** @param {Analysis} analysis */
const cardsIn = (analysis) =>
  analysis.kind === "count" ? [...analysis.cards, analysis.starter] : analysis.cards;

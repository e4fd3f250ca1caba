/**
 * A game from a real board that is being entered. Tapped or written, it is one text of notes, which
 * this browser keeps, so a closed tab loses nothing.
 */

import { recall, recallEach, recallFor, rememberFor } from "../../lib/storage.js";

/** @import { Transcript } from "../../wire.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Entered
 * @property {string} text
 * @property {boolean} [tidy] whether each deal is under its own heading, so that taps can mend it
 * @property {Position} [latest] where the board was left
 * @property {string} [opened] the deal on the board, for as long as it is just as it was opened
 * @property {{id: string}} [reviewed] its game in the history
 * @property {boolean} [resting] whether nothing has changed since then
 * @typedef {Entered & {deals?: {transcript: Transcript}[]}} Kept with `deals` from release 1.1
 */

const NAME = "entered";
const HEADING = /^Deal \d+\n/m;

/** @param {string} heading @param {string[]} deals */
export const joined = (heading, deals) =>
  [heading, ...deals.map((deal, at) => `Deal ${at + 1}\n${deal}`)]
    .map((part) => `${part.trim()}\n`)
    .join("\n")
    .trimStart();

/** @param {string} game @returns {Entered} */
export function entered(game) {
  const { deals, ...kept } = recallFor(NAME, game, /** @type {Kept} */ ({ text: "", tidy: true }));
  if (!deals) return kept;
  const lines = deals.map(({ transcript }) => transcript.lines);
  return { ...kept, tidy: true, text: joined(deals[0]?.transcript.heading ?? "", lines) };
}

/** @param {string} game @param {Partial<Entered>} change */
export function note(game, change) {
  const old = entered(game);
  const resting = old.resting && (change.text ?? old.text) === old.text;
  rememberFor(NAME, game, { ...old, resting, ...change });
}

/** What release 1.1 kept of a game that was being typed. */
export const oldDraft = () => recall("written-game", "");

const all = () =>
  recallEach(NAME).map(({ key }) => ({ game: String(key), ...entered(String(key)) }));

/** The latest game, unless it has gone to be reviewed. */
export const leftOff = () =>
  all()
    .slice(0, 1)
    .find(({ text, resting }) => text && !resting);

/** The notes of a game in the history, if this browser has them. @param {string} id */
export const enteredAs = (id) => all().find(({ reviewed }) => reviewed?.id === id)?.game;

/** With a line of its heading changed, added or taken out. @param {string} text @param {string} key @param {string} value */
export function withLine(text, key, value) {
  const without = text.replace(new RegExp(`^${key}:.*\n?`, "im"), "");
  return value ? `${key}: ${value}\n${without}` : without;
}

/**
 * With the deal on the board in its place, and every other as it was.
 * @param {string} text
 * @param {Position} position
 * @param {Transcript} transcript
 */
export function withDeal(text, { deal, score, began }, transcript) {
  let [heading, ...deals] = text.split(HEADING);
  const at = Math.min(Number(deal), deals.length);
  /** @param {string} key */
  const given = (key) =>
    new RegExp(`^${key}[ a-z]*: (.*)`, "m").exec(transcript.heading)?.[1] ?? "";
  for (const key of at ? ["target"] : ["game", "target", "score"]) {
    heading = withLine(heading, key, given(key));
  }
  deals[at] = transcript.lines;
  if (at && score !== began) {
    const before = withLine(deals[at - 1], "score after", "").trimEnd();
    deals[at - 1] = `${before}\nscore after: ${given("score") || score}`;
  }
  return joined(heading, deals);
}

/** @param {string} text @param {number} at */
export function withoutDeal(text, at) {
  const [heading, ...deals] = text.split(HEADING);
  return joined(heading, deals.toSpliced(at, 1));
}

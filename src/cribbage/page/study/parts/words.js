/** Numbers, dates and labels as the pages write them. */

import { PLAYED_OUT, titleOf } from "../../game/kinds.js";
import { capitalised } from "../../lib/words.js";
import { named } from "../../ui/name.js";

/** @import { ComponentChildren } from "../../vendor/preact.js" */

/** The server's errors are clauses. @param {string} clause */
export function sentence(clause) {
  return capitalised(/[.?!]$/.test(clause) ? clause : `${clause}.`);
}

/** "1 game", "2 games". @param {number} number @param {string} noun */
export const plural = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** A chance from 0 to 1, as "56%". @param {number} chance */
export const percent = (chance, places = 0) => `${(chance * 100).toFixed(places)}%`;

/** "+1.2" or "−0.4", and no sign on a number that rounds to nothing. @param {number} number */
export function signed(number, places = 1) {
  const size = Math.abs(number).toFixed(places);
  if (Number(size) === 0) return size;
  return (number > 0 ? "+" : "−") + size;
}

/** Whether the opponents in a group of games have names, and not levels. @param {string} group */
export const isOfPeople = (group) => group === "people" || group === "pass-and-play";

/** "25 Dec 2026", in the reader's own order. @param {string | null} date as 2026-12-25 */
export function day(date) {
  if (!date) return "No date";
  return new Date(date).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });
}

/** @type {Record<string, string>} */
const SHUFFLES = {
  daily: "Deal of the day",
  shared: "Shared shuffle",
  replay: "Replayed shuffle",
  winnable: "Winnable shuffle",
};

/** Parts of a line, with a dot between those that are there. @param {ComponentChildren[]} parts */
export const dotted = (parts) =>
  parts.filter(Boolean).flatMap((part, at) => (at ? [" · ", part] : [part]));

/**
 * What sort of game it was: first against whom, then what sets it apart.
 * @param {{game: string, level: string | null, chosen: string | null, assisted: boolean, played_out: boolean}} about
 * @param {{person?: string | null, shared?: boolean}} opponents the opponent's name, and whether it was pass and play
 */
export function labelsOf({ game, level, chosen, assisted, played_out }, { person, shared }) {
  const name = person ? named(person) : level && capitalised(level);
  /** @type {ComponentChildren[]} */
  const labels = [name ? ["Against ", name] : titleOf(game)];
  if (name && game !== "two-player") labels.push(titleOf(game));
  if (shared) labels.push("Pass and play");
  if (chosen) labels.push(SHUFFLES[chosen.split(" ")[0]] ?? "Chosen shuffle");
  if (played_out) labels.push(PLAYED_OUT);
  if (assisted) labels.push("Assisted");
  return labels;
}

/** "Ann", "Ann and Bob", "Ann, Bob and Cy". @param {{name: string}[]} people */
export const namesOf = (people) =>
  people.map(({ name }, at) => [at > 0 && (at < people.length - 1 ? ", " : " and "), named(name)]);

/** How the club's screens write things. */

import { plural } from "../study/parts/words.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";

/** @import { ClubRound, GameAccount, GameResult, NightView } from "../wire.js" */

export const GAME_HOLE = 121;
export const DOUBLE_SKUNK_LINE = 60;

/** "Tue 5 Jan 2027", in the reader's own order. @param {string} date */
export const dayOf = (date) =>
  new Date(date).toLocaleDateString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });

/** @param {ClubRound} round */
export const roundName = ({ number, make_up }) => `${make_up ? "Make-up game" : "Game"} ${number}`;

/** With a true minus sign. @param {string} written */
export const cardText = (written) => written.replace("-", "−");

/** @param {{place: number, shared: boolean}} row */
export const placeText = ({ place, shared }) => `${place}${shared ? "=" : ""}`;

/** @param {number} count */
export const entriesText = (count) => (count === 1 ? "1 entry is" : `${count} entries are`);

/** @param {NightView} night @param {GameResult} result */
export const resultText = ({ names }, { winner, loser, score }) => [
  named(names[winner]),
  " beat ",
  named(names[loser]),
  " ",
  h("span", { class: "final-score" }, `${GAME_HOLE}–${score}`),
];

/** @param {NightView} night @param {GameAccount} account */
export function sourceText({ names }, { source, player }) {
  if (!player) return "As it was entered";
  return [named(names[player]), source === "card" ? "’s card" : " sent this"];
}

/** @param {NightView} night @param {string[]} players */
export const namesText = ({ names }, players) =>
  players.map((player, at) => [
    at > 0 && (at < players.length - 1 ? ", " : " and "),
    named(names[player]),
  ]);

/** @param {NightView} night @param {number} side */
export const sideText = (night, side) => namesText(night, night.knockout?.draw.sides[side] ?? []);

/** @param {number} games */
export const lengthText = (games) => (games > 1 ? `Best of ${games}` : plural(games, "game"));

/** Whether a name has what was typed, whatever its capitals and accents. @param {string} typed */
export function matching(typed) {
  const plain = (/** @type {string} */ text) =>
    text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  return (/** @type {string} */ name) => plain(name).includes(plain(typed));
}

/** What the pegboard says. */

import { MATCH_LENGTHS } from "../game/match.js";
import { isolated } from "../lib/words.js";
import { skunksOf } from "./log.js";

/** @import { Look } from "../board/peg.js" */
/** @import { Game } from "./log.js" */

/** @type {Look[]} */
export const LOOKS = ["you", "rival", "third"];
export const COLOURS = ["Red", "Blue", "Green"];
const SKUNKS = ["", "skunk", "double skunk"];

/** A side with no name goes by its pegs. @param {{names: string[]}} game @param {number} side */
export const nameOf = ({ names }, side) => isolated(names[side] || COLOURS[side]);

/** Figures by side, with this side's first. @param {number[]} figures @param {number} side */
export const figuresFrom = (figures, side) =>
  [...figures.slice(side), ...figures.slice(0, side)].join("–");

/** "Ann 88, Bob 97". @param {{names: string[]}} game @param {number[]} figures */
export const figuresByName = (game, figures) =>
  figures.map((figure, side) => `${nameOf(game, side)} ${figure}`).join(", ");

/** The worst that the winner gave, or that this loser had. @param {Pick<Game, "scores" | "target">} ended @param {number} side */
export function skunkFor(ended, side) {
  const skunks = skunksOf(ended);
  return SKUNKS[ended.scores[side] === ended.target ? Math.max(...skunks) : skunks[side]];
}

/** "33 to go, 9 down", since the other side's score is upside down. @param {Game} game @param {number} side */
export function placeOf({ scores, target }, side) {
  const lead = scores[side] - Math.max(...scores.toSpliced(side, 1));
  const toGo = `${target - scores[side]} to go`;
  return lead ? `${toGo}, ${Math.abs(lead)} ${lead > 0 ? "up" : "down"}` : toGo;
}

/** What follows the winner's name. @param {Game} game */
export const winning = ({ standing, winner }) =>
  standing?.winner === winner ? " wins the match" : " wins";

/** "Best of 3: 1–0", or for a single game "Game to 121". @param {Game} game @param {number} side */
export const termsOf = ({ match, standing, target }, side) =>
  match && standing
    ? `${MATCH_LENGTHS[match]}: ${figuresFrom(standing.made, side)}`
    : `Game to ${target}`;

/** How things stand, for a screen reader. @param {Game} game */
export function standingOf(game) {
  const { winner, scores, dealer } = game;
  const score = `${figuresByName(game, scores)}.`;
  if (winner === null) return `${score} ${nameOf(game, dealer)} has the crib.`;
  const skunk = skunkFor(game, winner);
  return `${nameOf(game, winner)}${winning(game)}${skunk && `, with a ${skunk}`}. ${score}`;
}

/** As the history would store it: no stray spaces, and nothing hidden. @param {string} typed */
export function cleanName(typed) {
  const shown = typed.normalize("NFC").replace(/(?![\s\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, "");
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(shown) ? shown.replace(/\s+/g, " ").trim() : "";
}

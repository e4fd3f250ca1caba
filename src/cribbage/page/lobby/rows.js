/** One game in the list: with whom, the score, and what it waits for. */

import { titleOf as kindOf, RACES } from "../game/kinds.js";
import { MATCH_LENGTHS, talliesOf } from "../game/match.js";
import { guestAt, isGuest, isOpen, isShared } from "../lib/occupants.js";
import { awaitsPlayer } from "../lib/turns.js";
import { capitalised } from "../lib/words.js";
import { dotted, namesOf } from "../study/parts/words.js";
import { h } from "../vendor/preact.js";
import { leavingFor, tableOf } from "./going.js";

/** @import { Going } from "../wire.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

/** Its match goes on, and the next game has yet to begin. @param {Going} game */
const isBetweenGames = ({ match, rematch, left }) =>
  match?.winner === null && !rematch?.game && !left;

/** A game goes under the first heading that it fits. @type {[string, (game: Going) => unknown][]} */
export const HEADINGS = [
  ["Your turn", awaitsPlayer],
  ["Their turn", (game) => !game.over && guestAt(game) && !isOpen(game)],
  ["Invitations", (game) => !game.over && isOpen(game)],
  ["Pass and play", (game) => !game.over && isShared(game)],
  ["On your own", (game) => !game.over],
  ["Matches to finish", isBetweenGames],
  ["Ended lately", () => true],
];

/** "14–9": the player's own side first, except at a shared device. @param {Going} game @param {number[]} bySeat */
function bySide(game, bySeat) {
  const { seats } = game;
  const first = isShared(game) ? 0 : game.seat;
  const sides = new Set(seats.map(({ side }) => side)).size;
  return Array.from({ length: sides }, (_, at) => bySeat[(first + at) % seats.length]).join("–");
}

/** @param {Going} game @returns {ComponentChildren} */
function titleOf(game) {
  const { seats } = game;
  if (seats.length === 1) return kindOf(game.game);
  const people = seats.filter((one) => (isShared(game) ? !one.level : isGuest(one)) && one.taken);
  if (people.length) return namesOf(people);
  if (isOpen(game)) return "Nobody yet";
  const levels = new Set(seats.flatMap(({ level }) => (level ? capitalised(level) : [])));
  return [seats.length > 2 ? "Computers" : "Computer", ...levels].join(", ");
}

/** @param {Going} game @returns {ComponentChildren} */
function outcomeOf(game) {
  const { seat, seats, result, resigned, left } = game;
  if (left) return left.replace(/\.$/, "");
  const won = result === "won";
  const round = seats.length > 2;
  if (round && resigned) return "Ended by a resignation";
  if (round && (isShared(game) || !won))
    return [namesOf(seats.filter(({ score }) => score === game.target)), " won"];
  if (isShared(game)) return [namesOf([seats[won ? seat : 1 - seat]]), " won"];
  if (resigned) return won ? "They resigned" : "You resigned";
  return won ? "You won" : "You lost";
}

/** @param {Going} game */
function offerOf(game) {
  const { rematch, match } = game;
  if (!rematch || rematch.game) return null;
  const next = match && match.winner === null ? "the next game" : "a rematch";
  return `${awaitsPlayer(game) ? "They ask" : "You have asked"} for ${next}`;
}

/** @param {Going} game */
function matchOf(game) {
  const { match } = game;
  if (!match) return null;
  const title = MATCH_LENGTHS[match.length];
  return isOpen(game) ? title : `${title}: ${bySide(game, talliesOf(match))}`;
}

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} moment in seconds */
function ago(moment) {
  const seconds = Date.now() / 1000 - moment;
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? [];
  if (!unit || !size) return "just now";
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / size), unit);
}

/** @param {Going} game */
function detailsOf(game) {
  const details = [
    game.game !== "two-player" && RACES[game.game]?.title,
    game.over ? outcomeOf(game) : game.target && `To ${game.target}`,
    offerOf(game),
    matchOf(game),
    !game.over && guestAt(game)?.present ? "at the table" : game.moved > 0 && ago(game.moved),
  ];
  return dotted(details);
}

/** @param {{game: Going}} props */
export function Row({ game }) {
  const scores = game.seats.map(({ score }) => score);
  return h(
    "li",
    null,
    h(
      "a",
      { class: "listed", ...leavingFor(tableOf(game.id)) },
      h("b", null, titleOf(game)),
      !isOpen(game) && h("span", { class: "sum" }, bySide(game, scores)),
      h("small", null, detailsOf(game)),
    ),
  );
}

/** @param {{title: string, children?: ComponentChildren}} props */
export const List = ({ title, children }) =>
  h(
    "section",
    { class: "game-list" },
    h("h3", { class: "eyebrow" }, title),
    h("ul", null, children),
  );

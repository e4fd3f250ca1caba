/** One game in the list: with whom, the score, and what it waits for. */

import { MATCH_LENGTHS } from "../game/match.js";
import { guestAt, isShared } from "../lib/sitters.js";
import { waitsForHer } from "../lib/turns.js";
import { capitalised } from "../lib/words.js";
import { dotted } from "../study/parts/words.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";
import { leavingFor, tableOf } from "./going.js";

/** @import { Going } from "../wire.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @param {Going} game */
const isOpen = ({ seats }) => seats.some(({ taken }) => !taken);

/** A game goes under the first heading that it fits. @type {[string, (game: Going) => unknown][]} */
export const HEADINGS = [
  ["Your turn", waitsForHer],
  ["Their turn", (game) => !game.over && guestAt(game)?.taken],
  ["Invitations", (game) => !game.over && isOpen(game)],
  ["Pass and play", (game) => !game.over && isShared(game)],
  ["On your own", (game) => !game.over],
  ["Ended lately", () => true],
];

/** Her own first, except at a shared device. @param {Going} game */
const inOrder = (game) =>
  game.seat && !isShared(game) ? [...game.seats.keys()].reverse() : [...game.seats.keys()];

/** @param {Going} game @returns {ComponentChildren} */
function titleOf(game) {
  const [first, second] = inOrder(game).map((seat) => game.seats[seat]);
  if (!second) return "Solitaire";
  if (second.level) return `Computer, ${capitalised(second.level)}`;
  if (!second.taken) return "Nobody yet";
  return isShared(game) ? [named(first.name), " and ", named(second.name)] : named(second.name);
}

/** @param {Going} game @returns {ComponentChildren} */
function outcomeOf(game) {
  const { seat, seats, result, resigned, left } = game;
  if (left) return left.replace(/\.$/, "");
  const won = result === "won";
  if (isShared(game)) return [named(seats[won ? seat : 1 - seat].name), " won"];
  if (resigned) return won ? "They resigned" : "You resigned";
  return won ? "You won" : "You lost";
}

/** @param {Going} game */
function offerOf(game) {
  const { rematch, match } = game;
  if (!rematch || rematch.game) return null;
  const next = match && match.winner === null ? "the next game" : "a rematch";
  return `${waitsForHer(game) ? "They ask" : "You have asked"} for ${next}`;
}

/** @param {Going} game */
function matchOf(game) {
  const { match } = game;
  if (!match || isOpen(game)) return match && MATCH_LENGTHS[match.length];
  const tally = match.length === "first-to-7" ? match.points : match.wins;
  return `${MATCH_LENGTHS[match.length]}: ${inOrder(game)
    .map((seat) => tally[seat])
    .join("–")}`;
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
    game.over ? outcomeOf(game) : game.target && `To ${game.target}`,
    offerOf(game),
    matchOf(game),
    !game.over && guestAt(game)?.present ? "at the table" : game.moved > 0 && ago(game.moved),
  ];
  return dotted(details);
}

/** @param {{game: Going}} props */
export function Row({ game }) {
  const scores = inOrder(game).map((seat) => game.seats[seat].score);
  return h(
    "li",
    null,
    h(
      "a",
      { class: "listed", ...leavingFor(tableOf(game.id)) },
      h("b", null, titleOf(game)),
      !isOpen(game) && h("span", { class: "sum" }, scores.join("–")),
      h("small", null, detailsOf(game)),
    ),
  );
}

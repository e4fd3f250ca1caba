/** How a game on the list stands, in words. A name is a piece of its own, so that it stays text. */

import { titleOf as kindOf, PLAYED_OUT, RACES } from "../game/kinds.js";
import { MATCH_LENGTHS, talliesOf } from "../game/match.js";
import { isGuest, isOpen, isShared } from "../lib/occupants.js";
import { capitalised } from "../lib/words.js";
import { dotted, namesOf } from "../study/parts/words.js";
import { named } from "../ui/name.js";

/** @import { Listed } from "./watch.js" */
/** @import { Sitter } from "../wire.js" */
/** @import { ComponentChildren as Words } from "../vendor/preact.js" */

/** One seat of each side: the player's own first, except at a shared device. @param {Listed} game */
export function seatsBySide(game) {
  const { seats } = game;
  const first = isShared(game) ? 0 : game.seat;
  const sides = new Set(seats.map(({ side }) => side)).size;
  return Array.from({ length: sides }, (_, at) => (first + at) % seats.length);
}

/** The other people who have sat down. @param {Listed} game */
const guestsAt = ({ seats }) => seats.filter((one) => isGuest(one) && one.taken);

/** Whether another person is being kept waiting. @param {Listed} game */
export const keepsSomeoneWaiting = (game) => game.your_turn && guestsAt(game).length > 0;

/** Its match goes on, and the next game has yet to begin. @param {Listed} game */
export const isBetweenGames = ({ over, match, rematch, left }) =>
  over && match?.winner === null && !left && !rematch?.dealt && !rematch?.declined.length;

/** @param {Sitter[]} people @param {string} one @param {string} many */
const theyAre = (people, one, many) => [namesOf(people), people.length > 1 ? many : one];

/** Against whom. @param {Listed} game @returns {Words} */
export function titleOf(game) {
  const { seats, seat } = game;
  if (seats.length === 1) return kindOf(game.game);
  if (isShared(game)) return namesOf(seats.filter((one) => !one.level && one.taken));
  const rivals = seats.filter(({ side, taken }) => side !== seats[seat].side && taken);
  if (isOpen(game) && !guestsAt(game).length)
    return game.deal ? "An empty seat" : "Your invitation";
  if (rivals.some(isGuest)) return namesOf(rivals);
  // The only other person is a partner.
  if (guestsAt(game).length) return ["With ", namesOf(guestsAt(game))];
  const levels = new Set(rivals.map(({ level }) => level));
  return `${rivals.length > 1 ? "Computers" : "Computer"}, ${[...levels].join(" and ")}`;
}

/** @param {Listed} game @returns {Words} */
function outcomeOf({ seat, seats, result, resigned_by, left, target }) {
  if (left) return left.replace(/\.$/, "");
  const shared = isShared({ seats });
  if (resigned_by !== null)
    return resigned_by === seat && !shared
      ? "You resigned"
      : [named(seats[resigned_by].name), " resigned"];
  if (!shared && result === "won") return "You won";
  return [namesOf(seats.filter(({ score }) => score === target)), " won"];
}

/** @param {Listed} game @returns {Words} */
function afterTheGame(game) {
  const { rematch, seats, seat } = game;
  const next = isBetweenGames(game) ? "the next game" : "a rematch";
  if (!rematch?.ready.length || rematch.dealt) return outcomeOf(game);
  if (rematch.ready.includes(seat)) return `You have asked for ${next}`;
  const keen = rematch.ready.map((one) => seats[one]);
  return [theyAre(keen, " asks", " ask"), ` for ${next}`];
}

/** @type {Partial<Record<Listed["phase"], string>>} */
const TO_DO = {
  discard: "to discard",
  cut: "to cut",
  "cut-for-deal": "to cut",
  play: "to play",
  claim: "to count",
  challenge: "to check a count",
};

/** What the game waits for. @param {Listed} game @returns {Words} */
export function stateOf(game) {
  const { seats, phase, deal, deals } = game;
  if (game.unreachable) return game.unreachable;
  if (game.over) return afterTheGame(game);
  if (isOpen(game)) return deal ? "Waiting for someone to take a seat" : "Not yet accepted";
  if (deals && deals > 1) return `Deal ${Math.max(deal, 1)} of ${deals}`;
  const awaited = seats.filter(({ waiting }) => waiting);
  if (game.stalled)
    return ["No move from ", namesOf(awaited), " for days. You can leave this game."];
  if (isShared(game) && game.your_turn) return "Pass and play";
  if (game.your_turn) return ["Your turn", TO_DO[phase]].filter(Boolean).join(" ");
  return ["Waiting for ", namesOf(awaited)];
}

/** @param {Listed} game @returns {Words} */
function cribOf(game) {
  const dealer = game.seats.find((one) => one.dealer);
  if (!dealer || game.over || game.seats.length === 1) return null;
  if (isShared(game) || game.seats.length === 3)
    return dealer.mine && !isShared(game) ? "your crib" : [named(dealer.name), "’s crib"];
  return dealer.side === game.seats[game.seat].side ? "your crib" : "their crib";
}

/** @param {Listed} game */
function matchOf(game) {
  const { match } = game;
  if (!match) return null;
  const tallies = seatsBySide(game).map((seat) => talliesOf(match)[seat]);
  return MATCH_LENGTHS[match.length] + (isOpen(game) ? "" : `: ${tallies.join("–")}`);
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
  if (!unit || !size) return null;
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / size), unit);
}

/** What tells it from another game with the same people. @param {Listed} game */
export function detailsOf(game) {
  const { seats, seat } = game;
  const partner = isShared(game) ? undefined : seats[seats[seat].partner ?? -1];
  const present = !game.over && guestsAt(game).some((one) => one.present);
  const [first, ...rest] = [
    game.played_out && PLAYED_OUT,
    game.game !== "two-player" && RACES[game.game]?.title,
    partner?.taken &&
      !(guestsAt(game).length === 1 && isGuest(partner)) && ["with ", named(partner.name)],
    game.to_beat !== null && `to beat ${game.to_beat}`,
    cribOf(game),
    matchOf(game),
    present ? "at the table now" : game.moved > 0 && ago(game.moved),
  ].filter(Boolean);
  return dotted([typeof first === "string" ? capitalised(first) : first, ...rest]);
}

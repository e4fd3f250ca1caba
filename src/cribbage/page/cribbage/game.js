/** Cribbage round the board, as the table needs to know it. */

import { playsHere } from "../device/status.js";
import { MATCH_LENGTHS, nextGameName } from "../game/match.js";
import { bareSeating, isRound, sidesFrom } from "../game/seats.js";
import { sorted } from "../lib/cards.js";
import { capitalised, isolated, soManyCards } from "../lib/words.js";
import { asHeld } from "../table/fan.js";
import { Log } from "../table/log.js";
import { Counting, Length, Level, Match } from "../table/pickers.js";
import { h } from "../vendor/preact.js";
import { LESSONS } from "./lessons.js";
import { Result } from "./result.js";
import { Scoreboard } from "./scoreboard.js";
import { OwnCrib, Stage } from "./stage.js";

/** @import { Held } from "../game/fold.js" */
/** @import { Seat } from "../game/types.js" */
/** @import { Game, Place } from "../table/types.js" */

/** @type {Game["places"]} */
function places(table) {
  const { spent, pile, crib, order, hand, held } = table.deal;
  /** @param {Held[]} cards */
  const faceDown = (cards) => cards.map(({ name }) => ({ name, card: null }));
  /** @param {Seat} seat @returns {Place} */
  function handOf(seat) {
    const laid = [...spent, ...pile].filter((one) => one.seat === seat).map((one) => one.card);
    // In the five-card game, some cards may never have been played.
    const seen = sorted(seat === table.seat ? [...laid, ...hand] : laid);
    return { seat, part: "hand", cards: [...asHeld(seen), ...faceDown(held[seat] ?? [])] };
  }
  const dealer = table.deal.dealer ?? table.seat;
  return [...order.map(handOf), { seat: dealer, part: "crib", cards: faceDown(crib) }];
}

/** @type {Game["discarding"]} */
function discarding({ deal, seat, players, rules }) {
  const choose = `Choose ${soManyCards(rules.sent)}`;
  const dealer = players[deal.dealer ?? seat];
  if (dealer.seat === seat)
    return { prompt: `You deal. ${choose} for your crib.`, label: "Send to YOUR crib" };
  return dealer.side === players[seat].side
    ? { prompt: `Your partner deals. ${choose} for your side’s crib.`, label: "Send to OUR crib" }
    : {
        prompt: `${isolated(dealer.name)} deals. ${choose} for their crib.`,
        label: "Send to THEIR crib",
      };
}

/** "Computer 2 5" would be heard as one number. @type {Game["scoreLine"]} */
function scoreLine(table) {
  const sides = sidesFrom(table, table.seat).map((side) => {
    const names = side.map(({ name }) => name).join(" and ");
    return `${names}${isRound(table) ? " on" : ""} ${side[0].score}`;
  });
  return `${sides.join(", ")}.`;
}

/** @type {Game["terms"]} */
function terms({ level, target, counting, match, gamePoints }, guided) {
  return guided
    ? { game: "two-player", level: "beginner", target: 61, counting: "automatic" }
    : {
        game: "two-player",
        level,
        target,
        counting,
        match: match || undefined,
        match_points: gamePoints,
      };
}

/** @type {Game["summary"]} */
function summary({ level, target, counting, match, gamePoints }) {
  const length = Object.entries(MATCH_LENGTHS).find(([one]) => one === match)?.[1];
  const parts = [
    capitalised(level),
    `to ${target}`,
    counting !== "automatic" && counting,
    length ?? (gamePoints && "game points"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** A position is played out again, with other hidden cards. @type {Game["again"]} */
function again(view, controls) {
  const { game, level, counting, rules, position } = view;
  if (position === undefined) return { label: nextGameName(view), run: controls.rematch };
  const terms = { game, level, counting, match_points: rules.match_points, position };
  return { label: "Try it again", run: () => controls.follow(terms) };
}

/** @type {Game["Side"]} */
const Side = ({ table, entries, view }) =>
  h(
    "section",
    { class: "pad notebook", tabIndex: 0, "aria-label": "Log" },
    h("h2", null, "Log"),
    h(Log, { table, entries, view }),
  );

/** @type {Game} */
export const game = {
  kind: "two-player",
  title: "Fifteen Two",
  invitation: () =>
    `Cribbage, with the computer or a friend${playsHere() ? "." : ", and a deal you can check."}`,
  play: "Play the computer",
  summary,
  Scoreboard,
  Stage,
  BesideHand: OwnCrib,
  Side,
  Result,
  Pickers: (props) => [Level, Length, Counting, Match].map((Picker) => h(Picker, props)),
  terms,
  scoreLine,
  bareSeating: ({ level, target }) =>
    bareSeating([{ name: "You" }, { name: "Computer", level }], target),
  places,
  discarding,
  again,
  lessons: LESSONS,
};

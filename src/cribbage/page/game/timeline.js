/** A game's timeline: an entry for each event or call, how long each is shown, and where it waits. */

import { pips } from "../lib/cards.js";

/** @import { Entry, Seat } from "./types.js" */
/** @import { GameEvent, View } from "../wire.js" */

/** How long an entry is left to sink in before the next, in milliseconds at normal speed. */
const RESTS = {
  "cut-for-deal": 1000,
  "cut-tied": 0,
  "new-deal": 150,
  dealt: 250,
  discarded: 450,
  "starter-turned": 850,
  played: 650,
  go: 1100,
  "count-ended": 700,
  pegged: 1000,
  shown: 450,
  call: 260,
  counted: 800,
  claimed: 700,
  challenged: 900,
  resigned: 0,
  uncounted: 0,
  won: 0,
  finished: 0,
};

const POINTS_FOLLOW_CARD_MS = 330;
const MOVES = ["cut-for-deal", "discarded", "played", "resigned"];

/**
 * A count is told call by call before it is pegged.
 * @param {GameEvent[]} events
 * @returns {Entry[]}
 */
export function timelineOf(events) {
  return events.flatMap((event) => {
    if (event.type !== "counted") return [event];
    /** @type {Entry[]} */
    const calls = event.calls.map((_, at) => ({
      type: "call",
      text: "",
      words: [],
      count: event,
      said: at + 1,
    }));
    return [...calls, event];
  });
}

/**
 * The entry that the player's own move is sure to begin with, so that their cards move at once.
 * @param {string | null} move
 * @param {View} view
 * @returns {Entry[]}
 */
export function foreseen(move, { options, seat }) {
  const option = options.find((one) => one.move === move);
  if (!option) return [];
  const { cards, count } = option;
  const unspoken = { text: "", words: [], seat };
  if (count !== null) return [{ ...unspoken, type: "played", card: cards[0], count }];
  return [{ ...unspoken, type: "discarded", part: "hand", cards, size: cards.length }];
}

/** Whether that seat's player made it themselves. @param {Seat} seat @returns {(entry: Entry | undefined) => boolean} */
export const isMoveOf = (seat) => (entry) =>
  entry !== undefined &&
  !entry.unasked &&
  MOVES.includes(entry.type) &&
  "seat" in entry &&
  entry.seat === seat;

/** How many entries there were when the player took over their seat from another. @param {View} view */
export function entriesBeforeSitting({ seat, seat_changes, events }) {
  const at = seat_changes.findLast((change) => change.seat === seat)?.at ?? 0;
  return timelineOf(events.slice(0, at)).length;
}

/**
 * The calls since the player last moved, or since the deal. A go belongs to its count, and so is
 * cleared away with that count's cards.
 * @param {Entry[]} entries
 * @param {Seat} seat
 */
export function callsStanding(entries, seat) {
  /** @param {Entry} entry */
  const clears = (entry) =>
    isMoveOf(seat)(entry) ||
    entry.type === "new-deal" ||
    (entry.type === "counted" && entry.claim !== null);
  const since = entries.slice(Math.max(entries.findLastIndex(clears), 0));
  const swept = since.findLastIndex(
    (entry) =>
      entry.type === "shown" || (entry.type === "played" && entry.count === pips(entry.card)),
  );
  return since.filter(({ type }, at) => type === "pegged" || (type === "go" && at > swept));
}

/**
 * Who is about to move: whoever does so first in what is still untold, or the people who are waited for.
 * @param {View} view
 * @param {Entry[]} untold
 * @returns {Seat[]}
 */
export function movers({ seats, seat: own }, untold) {
  const [next] = untold;
  // Those who share a device take it in turn, even to discard.
  const canMove = seats.map((one, at) => one.waiting && !one.level && (at === own || !one.mine));
  if (!next) return [...seats.keys()].filter((seat) => canMove[seat]);
  const moves = [...MOVES, "starter-turned", "go", "pegged"].includes(next.type);
  return moves && "seat" in next ? [next.seat] : [];
}

/** @param {Entry | undefined} last @param {Entry} next */
export function restBetween(last, next) {
  if (!last) return 0;
  if (last.type === "played" && next.type === "pegged") return POINTS_FOLLOW_CARD_MS;
  if (last.type === "cut-for-deal" && next.type === "new-deal") return 2 * RESTS[last.type];
  return RESTS[last.type];
}

/**
 * Where the next entry would clear away a score, the telling waits for the player.
 * @param {Entry | undefined} last
 * @param {Entry | undefined} next
 * @returns {string | null} the words on the button that goes on
 */
export function holdBetween(last, next) {
  if (!next || (last?.type !== "counted" && last?.type !== "pegged")) return null;
  if (next.type === "new-deal") return "Next deal";
  if (["uncounted", "won", "finished"].includes(next.type)) return "See the result";
  const slipped =
    last.type === "counted" ? (last.claim ?? last.total) !== last.total : last.part === "muggins";
  return slipped && next.type === "shown" ? "Next count" : null;
}

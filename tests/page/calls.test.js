import assert from "node:assert/strict";
import { test } from "node:test";
import { markUnasked } from "../../src/cribbage/page/game/quick-play.js";
import {
  callsStanding,
  entriesBeforeSitting,
  isMoveOf,
  timelineOf,
} from "../../src/cribbage/page/game/timeline.js";
import { going } from "./games.js";

const types = (entries) => entries.map(({ type }) => type);
const rules = { max_count: 31 };
const dealt = (cards) => ({ type: "dealt", seat: 0, part: "hand", cards: cards.split(" ") });
const played = (seat, card, count) => ({ type: "played", seat, card, count });

test("a go is cleared with its count, and points stay until the player moves", () => {
  const entries = timelineOf(going.three.events);
  assert.deepEqual(types(callsStanding(entries.slice(0, -1), 0)), ["go", "pegged"]);
  assert.deepEqual(types(callsStanding(entries, 0)), ["pegged"]);
});

test("quick play lays a card only where all that fit are of one rank", () => {
  const unasked = (hand, card, count) =>
    Boolean(markUnasked([dealt(hand), played(0, card, count)], { seat: 0, rules })[1].unasked);
  assert.equal(unasked("5H 5S 7D", "5H", 30), true);
  assert.equal(unasked("5H 5S 6D", "5H", 30), false);
  assert.equal(unasked("KH QS", "KH", 10), false);
  assert.equal(unasked("KH", "KH", 10), true);
});

test("a card that was laid for the player neither skips the telling nor clears a call", () => {
  const story = [
    dealt("5H 7D"),
    played(0, "7D", 7),
    played(1, "8C", 15),
    { type: "pegged", seat: 1 },
    played(0, "5H", 20),
  ];
  const entries = markUnasked(story, { seat: 0, rules });
  assert.equal(entries.findLastIndex(isMoveOf(0)), 1);
  assert.deepEqual(types(callsStanding(entries, 0)), ["pegged"]);
});

test("one who takes over a seat is told the game from then on", () => {
  const { events } = going.show;
  const seat_changes = [{ seat: 0, at: events.length }];
  assert.equal(entriesBeforeSitting({ seat: 0, events, seat_changes }), timelineOf(events).length);
  assert.equal(entriesBeforeSitting({ seat: 1, events, seat_changes }), 0);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { hasGuest, isOpen, isShared, nameAt } from "../../src/cribbage/page/lib/occupants.js";
import { awaitsPlayer } from "../../src/cribbage/page/lib/turns.js";

const me = { name: "Ann", taken: true, mine: true, level: null, waiting: true };
const guest = { ...me, name: "Bob", mine: false };
const computer = { ...guest, name: "Computer", level: "club" };
const empty = { ...guest, name: "", taken: false };

const game = (seats, more) => ({ seat: 0, seats, over: false, rematch: null, ...more });

test("a table has guests, an empty seat or a shared device by who sits at it", () => {
  const sortOf = (other) => [hasGuest, isOpen, isShared].filter((is) => is(game([me, other])));
  assert.deepEqual([guest, empty, me, computer].map(sortOf), [
    [hasGuest],
    [isOpen],
    [isShared],
    [],
  ]);
});

test("only a player who is alone among computers goes unnamed", () => {
  const names = (...seats) => seats.map((_, seat) => nameAt({ seats }, seat));
  assert.deepEqual(names(me, computer, computer), ["You", "Computer", "Computer"]);
  assert.deepEqual(names(me, guest, computer), ["Ann", "Bob", "Computer"]);
});

test("a game awaits the player only when another person is kept waiting", () => {
  assert.ok(awaitsPlayer(game([me, guest])));
  assert.ok(!awaitsPlayer(game([{ ...me, waiting: false }, guest])));
  for (const seats of [
    [me, computer],
    [me, me],
    [me, guest, empty],
  ])
    assert.ok(!awaitsPlayer(game(seats)));
});

test("a finished game awaits the player who has yet to answer another's wish for the next", () => {
  const awaits = (rematch) => awaitsPlayer(game([me, guest], { over: true, rematch }));
  assert.equal(awaits(null), false);
  assert.equal(awaits({ ready: [1], awaited: [0] }), true);
  assert.equal(awaits({ ready: [0], awaited: [1] }), false);
  assert.equal(awaits({ ready: [], awaited: [], declined: [1] }), false);
});

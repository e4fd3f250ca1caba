import assert from "node:assert/strict";
import { test } from "node:test";
import { fold } from "../../src/cribbage/page/game/fold.js";
import { sidesFrom } from "../../src/cribbage/page/game/seats.js";
import { foreseen, holdBetween, timelineOf } from "../../src/cribbage/page/game/timeline.js";
import { going, over } from "./games.js";

const tableOf = (view) => fold(view, timelineOf(view.events));
const sum = (numbers) => numbers.reduce((all, one) => all + one, 0);

for (const [name, { view, replay }] of Object.entries(over)) {
  test(`${name}: the pegs and the split of the points come to the server's scores`, () => {
    for (const table of [view, replay].map(tableOf)) {
      assert.ok(table.end);
      for (const side of sidesFrom(table, 0)) {
        const { score } = view.seats[side[0].seat];
        for (const { pegs } of side) assert.equal(Math.max(...pegs), score);
        assert.equal(sum(side.flatMap(({ made }) => Object.values(made))), score);
      }
    }
  });

  test(`${name}: no card is in two places at any moment`, () => {
    const entries = timelineOf(replay.events);
    for (const told of entries.keys()) {
      const { hand, held, crib, pile, spent } = fold(replay, entries.slice(0, told + 1)).deal;
      const others = [...Object.values(held).flat(), ...crib, ...pile, ...spent];
      const cards = [...hand, ...others.map(({ card }) => card)].filter(Boolean);
      assert.equal(new Set(cards).size, cards.length, `after ${told}`);
    }
  });
}

test("a count that has ended stays on the table until the next lead", () => {
  const { hand, pile, count, countEnded, held } = tableOf(going.go).deal;
  assert.deepEqual(hand, ["8D", "KC"]);
  assert.deepEqual(
    pile.map(({ card }) => card),
    ["TH", "QS", "6S", "4C"],
  );
  assert.deepEqual([count, countEnded], [30, true]);
  assert.deepEqual(
    held[1].map(({ card }) => card),
    [null, null],
  );
});

test("the player's own card is laid before the server answers", () => {
  const view = going.lead;
  const { deal } = fold(view, [...timelineOf(view.events), ...foreseen("play 3D", view)]);
  assert.deepEqual([deal.hand, deal.count], [["AH", "2S", "4C"], 3]);
  assert.deepEqual(foreseen("play KH", view), []);
});

test("a count is told call by call, and the next deal waits to be asked for", () => {
  const entries = timelineOf(going.show.events);
  const calls = entries.filter((entry) => entry.type === "call" && entry.count.total === 29);
  assert.deepEqual(
    calls.map(({ said }) => said),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  );
  const holds = entries.map((entry, at) => holdBetween(entry, entries[at + 1]));
  assert.deepEqual(holds.filter(Boolean), ["Next deal"]);
});

test("from any of four seats the player's side is nearest, and partners share their pegs", () => {
  const { view } = over["four-player"];
  for (const seat of view.seats.keys()) {
    const table = fold({ ...view, seat }, []);
    const sides = sidesFrom(table, seat).map((side) => side.map((one) => [one.look, one.ringed]));
    const partners = (look) => [false, true].map((ringed) => [look, ringed]);
    assert.deepEqual(sides, [partners("you"), partners("rival")]);
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import * as board from "../../src/cribbage/page/pegboard/log.js";
import { talliesOf } from "../../src/cribbage/page/pegboard/tally.js";

const { added, begun, changedResults, continued, fold, gameOn, renamed, undone } = board;
const TERMS = { names: ["Ann", "Bob"], target: 121, match: null, dealer: 0 };
const time = "2027-01-31T21:05";

const start = (terms) => begun([], { ...TERMS, ...terms }, "first");
const peg = (log, side, points, more) => added(log, { type: "peg", side, points, time, ...more });
/** The winner's points go on last. */
const finish = (log, scores) =>
  scores
    .map((points, side) => [side, points])
    .sort((one, other) => one[1] - other[1])
    .reduce((log, [side, points]) => peg(log, side, points), log);

test("the back peg leaps the front one, and nothing moves for nineteen", () => {
  const log = [4, 2, 0, 8].reduce((log, points) => peg(log, 0, points), start());
  assert.deepEqual(gameOn(log).pegs, [
    [14, 6],
    [0, 0],
  ]);
});

test("a game stops at its target, and takes no more pegs", () => {
  const log = peg(peg(start({ target: 61 }), 1, 60), 1, 12);
  assert.deepEqual([gameOn(log).scores, gameOn(log).winner], [[0, 61], 1]);
  assert.equal(peg(log, 0, 2), log);
});

test("each loser is judged apart, on or behind a skunk line", () => {
  assert.deepEqual(board.skunksOf({ target: 121, scores: [121, 91, 90] }), [0, 0, 1]);
  assert.deepEqual(board.skunksOf({ target: 121, scores: [61, 121, 60] }), [1, 0, 2]);
  assert.deepEqual(board.skunksOf({ target: 61, scores: [31, 61, 30] }), [0, 0, 1]);
});

test("a counted crib passes the marker to the left, and Undo leaves one that was moved by hand", () => {
  const counted = peg(start({ names: ["", "", ""], dealer: 2 }), 2, 4, { crib: true });
  assert.deepEqual([gameOn(counted).dealer, gameOn(undone(counted)).dealer], [0, 2]);
  const moved = undone(added(peg(start(), 0, 4), { type: "crib", side: 1 }));
  assert.deepEqual([gameOn(moved).scores, gameOn(moved).dealer], [[0, 0], 1]);
});

test("an earlier peg is taken out, and put back by Undo", () => {
  const log = peg(peg(peg(start(), 0, 4), 1, 2), 0, 6);
  const struck = added(log, { type: "strike", peg: 0 });
  assert.deepEqual(gameOn(struck).scores, [6, 2]);
  assert.deepEqual(undone(struck), log);
});

test("the loser deals first, and a match goes by games or by points", () => {
  for (const [match, games, made] of [
    [
      "best-of-3",
      [
        [121, 80],
        [100, 121],
        [121, 120],
      ],
      [2, 1],
    ],
    [
      "first-to-7",
      [
        [121, 60],
        [121, 91],
        [90, 121],
        [121, 100],
      ],
      [7, 3],
    ],
  ]) {
    let log = start({ match });
    for (const [number, scores] of games.entries()) {
      assert.equal(gameOn(log).standing.winner, null);
      log = continued(finish(log, scores), `game-${number}`);
      assert.equal(gameOn(log).dealer, scores.indexOf(Math.min(...scores)));
    }
    assert.deepEqual(fold(log).at(-2).standing, { made, winner: 0 });
    assert.deepEqual(gameOn(log).standing, { made: [0, 0], winner: null });
  }
});

test("Undo retraces a whole match, and the results that were reported follow it", () => {
  let seed = 7;
  const roll = (sides) => {
    seed = (seed * 48271) % 2147483647;
    return seed % sides;
  };
  for (const names of [
    ["Ann", "Bob"],
    ["Ann", "Bob", "Cy"],
  ]) {
    const logs = [start({ names, match: "best-of-7" })];
    const history = new Map();
    const report = (before, after) => {
      for (const { id, result } of changedResults(before, after)) history.set(id, result);
      const finished = fold(after).map(board.resultOf).filter(Boolean);
      assert.deepEqual([...history.values()].filter(Boolean), finished);
    };
    while (gameOn(logs.at(-1)).standing.winner === null) {
      const log = logs.at(-1);
      const over = gameOn(log).winner !== null;
      logs.push(
        over ? continued(log, `at-${logs.length}`) : peg(log, roll(names.length), roll(30)),
      );
      report(log, logs.at(-1));
    }
    assert.ok(history.size >= 4);
    for (let log = logs.pop(); logs.length; log = logs.pop()) {
      assert.deepEqual(undone(log), logs.at(-1));
      report(log, undone(log));
    }
  }
});

test("a new name corrects the result, and a new game leaves old results alone", () => {
  const won = finish(start(), [121, 88]);
  const [{ id, result }] = changedResults(won, renamed(won, ["Ann", "Rob"]));
  assert.deepEqual([id, result.names], ["first", ["Ann", "Rob"]]);
  const second = finish(continued(won, "second"), [121, 3]);
  const third = begun(begun(second, TERMS, "unused"), TERMS, "third");
  assert.deepEqual(
    fold(third).map(({ id }) => id),
    ["second", "third"],
  );
  assert.deepEqual(changedResults(second, third), []);
});

test("a tally goes by the opponents' names, wherever they sat, from one set of starting figures", () => {
  const game = (names, scores) => ({ type: "game", names, scores, target: 121 });
  const paper = { type: "start", names: ["Ann", "Bob"], wins: [412, 398], skunks: [30, 41] };
  const tallies = talliesOf([
    paper,
    paper,
    game(["", "bob"], [121, 90]),
    game(["Ann", ""], [121, 90]),
    game(["Ann", "Cy", "Bob"], [100, 121, 99]),
    game(["Ann", "Bob", "Cy"], [100, 80, 121]),
    game(["Ann", "Bob"], [91, 121]),
  ]);
  assert.deepEqual(
    tallies.map(({ names, wins, skunks }) => [names, wins, skunks]),
    [
      [
        ["Ann", "Bob"],
        [413, 399],
        [31, 41],
      ],
      [
        ["Ann", "Bob", "Cy"],
        [0, 0, 2],
        [0, 0, 1],
      ],
    ],
  );
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { nextGameName } from "../../src/cribbage/page/game/match.js";
import { cardName, sorted } from "../../src/cribbage/page/lib/cards.js";
import { isolated, soManyCards } from "../../src/cribbage/page/lib/words.js";
import { sentence, signed } from "../../src/cribbage/page/study/parts/words.js";

test("cards are named in words, and sorted as the server speaks them", () => {
  assert.deepEqual(["TD", "AS", "5"].map(cardName), ["10 of diamonds", "ace of spades", "5"]);
  assert.deepEqual(sorted(["KC", "5S", "TD", "5C", "AH"]), ["AH", "5C", "5S", "TD", "KC"]);
  assert.deepEqual([0, 1, 2, 7].map(soManyCards), ["no cards", "one card", "two cards", "7 cards"]);
});

test("a number that rounds to nothing has no sign", () => {
  assert.deepEqual(
    [1.24, -0.4, -0.04].map((number) => signed(number)),
    ["+1.2", "−0.4", "0.0"],
  );
});

test("the server's clause becomes one sentence", () => {
  assert.deepEqual(["it is over", "which game?"].map(sentence), ["It is over.", "Which game?"]);
});

test("a name that runs right to left cannot reorder its sentence", () => {
  assert.deepEqual(["Ann", "שרה"].map(isolated), ["Ann", "\u2068שרה\u2069"]);
});

test("the game after this one is named by how the match stands", () => {
  const names = [null, { winner: null }, { winner: 0 }].map((match) => nextGameName({ match }));
  assert.deepEqual(names, ["Rematch", "Next game", "Another match"]);
});

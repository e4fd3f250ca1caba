import assert from "node:assert/strict";
import { test } from "node:test";
import { remember, rememberFor } from "../../src/cribbage/page/lib/storage.js";
import {
  entered,
  joined,
  oldDraft,
  withDeal,
} from "../../src/cribbage/page/study/analyser/entered.js";

const GAME = joined("target: 121", ["first\nscore after: 8-14", "second", "third"]);

test("mending a deal leaves the later ones, and a changed target holds", () => {
  const position = { deal: "1", score: "8-14", began: "8-14" };
  const text = withDeal(GAME, position, { heading: "target: 61\n", lines: "mended\n" });
  assert.equal(text, GAME.replace("121", "61").replace("second", "mended"));
});

test("a score that is corrected as a deal begins is where the one before ended", () => {
  const position = { deal: "1", score: "12-14", began: "8-14" };
  const heading = "target: 121\nscore before: 12-14\n";
  assert.equal(withDeal(GAME, position, { heading, lines: "second" }), GAME.replace("8-", "12-"));
});

test("what release 1.1 kept of a game is still there", () => {
  const deals = ["first", "second"].map((lines) => ({
    transcript: { heading: "target: 61", lines },
  }));
  rememberFor("entered", "old", { deals });
  remember("written-game", "her crib");
  assert.equal(entered("old").text, joined("target: 61", ["first", "second"]));
  assert.equal(oldDraft(), "her crib");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { FORMS, isUsualGame, RACES, titleOf } from "../../src/cribbage/page/game/kinds.js";

test("the home games are solo two-handed and every form of Solitaire", () => {
  const kinds = Object.keys({ ...RACES, ...FORMS });
  const atHome = (solo) => kinds.filter((game) => isUsualGame({ game, solo }));
  assert.deepEqual(atHome(true), ["two-player", ...Object.keys(FORMS)]);
  assert.deepEqual(atHome(false), []);
});

test("a kind has a title, and one that the page does not know goes by its name", () => {
  const kinds = ["two-player", "five-card", "pegging-solitaire", "seven-card"];
  assert.deepEqual(kinds.map(titleOf), [
    "Cribbage",
    "Five-card",
    "Pegging Solitaire",
    "seven-card",
  ]);
});

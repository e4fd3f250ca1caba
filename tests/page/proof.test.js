import assert from "node:assert/strict";
import { test } from "node:test";
import { cardsShown } from "../../src/cribbage/page/lib/cards-shown.js";
import { checkShuffle } from "../../src/cribbage/page/study/proof/check.js";
import { stepsOf, verdictOf } from "../../src/cribbage/page/study/proof/wording.js";
import { over } from "./games.js";

const FAILS = "This deal fails the check";

/** What the browser that played the game says of a replay. */
function judge({ view, replay }, lie = () => {}, linked = false) {
  const told = structuredClone(replay);
  lie(told);
  const saved = { commitment: view.commitment, seed: view.seeds[0] };
  const findings = checkShuffle(told, saved, cardsShown(view), linked);
  const steps = stepsOf(findings);
  const words = steps.map(({ title, words }) => `${title} ${words}`).join(" ");
  return { verdict: verdictOf(findings).title, outcomes: steps.map((one) => one.outcome), words };
}

const first = ({ events }, type, seat) =>
  events.find((one) => one.type === type && one.seat === seat);
const yourCard = (replay) => first(replay, "dealt", 0).cards[0];

for (const [name, game] of Object.entries(over)) {
  test(`${name}: an honest game is found fair`, () => {
    const { verdict, outcomes } = judge(game);
    assert.deepEqual([verdict, outcomes], ["The deal was fair", ["passed", "passed", "passed"]]);
  });

  test(`${name}: a browser that saved no commitment does not vouch for it`, () => {
    const findings = checkShuffle(game.replay, undefined, "", false);
    assert.equal(verdictOf(findings).title, "The cards match the shuffle");
  });
}

const LIES = {
  "Cards were switched": (replay) => {
    first(replay, "played", 1).card = yourCard(replay);
  },
  "They first differ from the shuffle in deal 1": (replay) => {
    const [yours, theirs] = [0, 1].map((seat) => first(replay, "dealt", seat).cards);
    [yours[0], theirs[0]] = [theirs[0], yours[0]];
  },
  "The cards do not follow": (replay) => {
    replay.events.find(({ type }) => type === "starter-turned").card = yourCard(replay);
  },
  "The server changed its secret": (replay) => Object.assign(replay, { secret: "0".repeat(64) }),
  "Your part was left out": (replay) => Object.assign(replay, { seed: "" }),
};

for (const [expected, lie] of Object.entries(LIES)) {
  test(`a server that cheats is caught: ${expected}`, () => {
    for (const kind of ["two-player", "three-player"]) {
      const { verdict, words } = judge(over[kind], lie);
      assert.equal(verdict, FAILS);
      assert.ok(words.includes(expected), words);
    }
  });
}

test("another game, true to its own commitment, is not taken for the one that was played", () => {
  const [{ view }, { replay }] = [over["two-player"], over["tied cut"]];
  assert.equal(judge({ view, replay }).verdict, FAILS);
});

test("having other devices is no excuse for a lost seed where the shuffle has only one", () => {
  const { words } = judge(over["two-player"], LIES["Your part was left out"], true);
  assert.ok(words.includes("Your part was left out"), words);
});

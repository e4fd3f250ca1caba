import assert from "node:assert/strict";
import { test } from "node:test";
import { placeIn } from "../../src/cribbage/page/lobby/pasted.js";

const HOST = "crib.example";
const INVITATION = `https://${HOST}/join/aB3_x-9`;

test("a link is found in a message, and inside a mail app's own", () => {
  const wrapped = `https://safe.example/?url=${encodeURIComponent(INVITATION)}&data=1`;
  for (const text of [
    INVITATION,
    `  A game of cribbage? ${INVITATION}. Love, Tom`,
    `<${INVITATION}>`,
    `See https://other.example/news and (${INVITATION}?utm_source=mail)`,
    "Crib.Example/join/aB3_x-9",
    wrapped,
    `https://twice.example/?q=${encodeURIComponent(wrapped)}`,
  ])
    assert.equal(placeIn(text, HOST), "/join/aB3_x-9", text);
});

test("every kind of link leads to its place, from a site under any path", () => {
  for (const [text, place] of [
    [`https://${HOST}/game/0a1b`, "/game/0a1b"],
    [`https://${HOST}/~ann/crib/game/?id=0a1b`, "/game/0a1b"],
    [`My recovery link: https://${HOST}/devices#0123ABCD`, "/devices#0123ABCD"],
    ["abcde 12345\n", "/devices#abcde-12345"],
    ["http://far.example/solitaire/?form=x&amp;shuffle=aB!", "/solitaire?form=x&shuffle=aB"],
  ])
    assert.equal(placeIn(text, HOST), place);
});

test("anything else is refused, with the reason", () => {
  assert.throws(() => placeIn("https://far.example/join/abc", HOST), /is for far\.example/);
  for (const text of ["", "See you at six", `https://${HOST}/`, "javascript:alert(1)"])
    assert.throws(() => placeIn(text, HOST), /no link to a game/);
});

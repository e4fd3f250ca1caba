import assert from "node:assert/strict";
import { test } from "node:test";
import { dispatcher } from "../../src/cribbage/page/device/dispatch.js";
import { findRoute } from "../../src/cribbage/page/device/find-route.js";
import { NO_SERVER } from "../../src/cribbage/page/device/game-list.js";
import { jsonResponse, refusal } from "../../src/cribbage/page/device/responses.js";
import { ROUTES } from "../../src/cribbage/page/device/routes.js";
import { remember } from "../../src/cribbage/page/lib/storage.js";

const NO_SIGNAL = 0;

/**
 * Who is asked, in order, and the answer. The device keeps the Solitaire game "own", which the server
 * has as "copy".
 */
async function send(request, { body, server = 200, over = false, starts = true, has } = {}) {
  const asked = [];
  const answerer = (who, status) => async (path) => {
    asked.push(path === request.split(" ")[1] ? who : `${who} ${path}`);
    if (status === NO_SIGNAL) throw new TypeError("no signal");
    return jsonResponse({ games: [], total: 0, over, solo: true, seats: [who] }, status);
  };
  const device = {
    ask: answerer("device", 200),
    store: {
      count: async () => 1,
      has: has ?? (async (id) => id === "own"),
      state: async () => ({ current: { solitaire: "own" } }),
    },
    start: async () => starts,
    trouble: () => "",
    uploadFinishedGames: async () => asked.push("upload"),
    copiesOnServer: async () => ({ own: "copy" }),
    clubCode: async () => ({
      exchange: async (id) => asked.push(`exchange ${id}`),
      exchangeAll: async () => asked.push("exchange all"),
      settled: async () => {},
    }),
  };
  const [method, path] = request.split(" ");
  const ask = dispatcher(answerer("server", server), device);
  const answer = await ask(path, { method, body: JSON.stringify(body) }).catch(() => null);
  return { asked, answer: await answer?.json() };
}

const replayOf = (game) => ({ body: { shuffle: { kind: "replay", game } } });

const CASES = [
  ["POST /api/clubs/c/entries", { server: NO_SIGNAL }, ["device", "exchange c"]],
  ["GET /api/clubs/c/nights/n", { starts: false }, ["server"]],
  ["GET /api/clubs", {}, ["exchange all", "device"]],
  ["DELETE /api/clubs/c", {}, ["server", "device"]],
  ["DELETE /api/clubs", { server: NO_SIGNAL }, ["server"]],
  ["POST /api/games/own/moves?since=3", {}, ["device"]],
  ["POST /api/games/own/moves", { over: true }, ["device", "upload"]],
  ["POST /api/games/other/moves", {}, ["server"]],
  ["GET /api/games/other", { server: NO_SIGNAL }, ["server"]],
  ["POST /api/games/own/rematch", {}, ["device"]],
  ["POST /api/games/other/rematch", {}, ["server"]],
  ["POST /api/games", { body: { seats: ["me", "me"] } }, ["device"]],
  ["POST /api/games", { body: { seats: ["me", "invite"] } }, ["server"]],
  ["POST /api/games", replayOf("own"), ["device"]],
  ["GET /api/games/current?game=solitaire", {}, ["device"]],
  ["GET /api/games/current?game=two-player", {}, ["server"]],
  ["GET /api/games/current?game=two-player", { server: NO_SIGNAL }, ["server", "device"]],
  ["GET /api/board?cards=5H", { server: 422 }, ["server"]],
  ["GET /api/board?cards=5H", { server: 503 }, ["server", "device"]],
  ["GET /api/statistics", {}, ["upload", "server"]],
  ["DELETE /api/history", {}, ["upload", "server", "device"]],
  ["DELETE /api/history", { server: 500 }, ["upload", "server"]],
  ["DELETE /api/games/own", {}, ["upload", "server /api/games/copy", "device"]],
  ["DELETE /api/games/own", { server: NO_SIGNAL }, ["upload", "server /api/games/copy"]],
  ["DELETE /api/games/copy", { server: 404 }, ["upload", "server", "device /api/games/own"]],
  ["DELETE /api/games/other", {}, ["upload", "server"]],
  ["POST /api/games/own/phrases", {}, ["server"]],
  ["GET /api/me", { server: NO_SIGNAL }, ["server"]],
];

for (const [request, options, expected] of CASES) {
  test(`${request} ${JSON.stringify(options)}`, async () => {
    assert.deepEqual((await send(request, options)).asked, expected);
  });
}

test("every route is found by its own path, so none hides another", () => {
  for (const { method, path } of ROUTES) {
    assert.equal(findRoute(method, `${path.replace("{id}", "a1")}?since=0`).path, path);
  }
});

const listing =
  (...games) =>
  async () =>
    jsonResponse({ games });
const failing = (error) => () => Promise.reject(new Error(error));
const listed = (id, moved, more) => ({ id, moved, your_turn: true, over: false, ...more });
const ON_SERVER = listing(listed("tom", 5), listed("ann", 9, { your_turn: false }));
const ON_DEVICE = listing(listed("club", 7), listed("match", 8, { over: true }));

/** Each game's id, with why it cannot be reached. */
async function list(server, ask, trouble = "") {
  const answer = await dispatcher(server, { ask, trouble: () => trouble })("/api/games", {});
  return (await answer.json()).games.map((game) => `${game.id} ${game.unreachable ?? ""}`.trim());
}

test("the list has the games of both, in one order", async () => {
  assert.deepEqual(await list(ON_SERVER, ON_DEVICE), ["club", "tom", "match", "ann"]);
});

test("games that cannot be reached are listed as last seen, and say why", async () => {
  await list(ON_SERVER, ON_DEVICE);
  const away = ["club", `tom ${NO_SERVER}`, "match", `ann ${NO_SERVER}`];
  assert.deepEqual(await list(failing("no signal"), ON_DEVICE), away);
  assert.deepEqual(await list(async () => refusal("busy", 429), ON_DEVICE), away);
  const stuck = ["club No start.", "tom", "match No start.", "ann"];
  assert.deepEqual(await list(ON_SERVER, ON_DEVICE, "No start"), stuck);
  assert.deepEqual(await list(ON_SERVER, failing("No start")), stuck);
  assert.deepEqual(await list(ON_SERVER, async () => refusal("No start", 503)), stuck);
});

test("a game that has gone from a list does not come back with the signal lost", async () => {
  await list(ON_SERVER, ON_DEVICE);
  await list(listing(), listing());
  assert.deepEqual(await list(failing("no signal"), failing("No start")), []);
});

test("a history that comes from the device says that it is only a part", async () => {
  assert.equal((await send("GET /api/history")).answer.partial, undefined);
  assert.equal((await send("GET /api/history", { server: NO_SIGNAL })).answer.partial, true);
});

test("the server's history names the finished games that are only on the device", async () => {
  const copies = { unsent: null, listed: "a", elsewhere: "b" };
  const device = { uploadFinishedGames: async () => false, copiesOnServer: async () => copies };
  async function onlyHere(total) {
    const ask = dispatcher(async () => jsonResponse({ games: [{ id: "a" }], total }), device);
    return (await (await ask("/api/history", {})).json()).only_here;
  }
  assert.deepEqual(await onlyHere(1), ["unsent", "elsewhere"]);
  assert.deepEqual(await onlyHere(51), ["unsent"]);
});

test("a store that does not answer blocks no game of the server's, and none is called gone", async () => {
  const has = failing("no store");
  assert.ok((await send("GET /api/games/other", { has })).answer);
  assert.equal((await send("GET /api/games/own", { has, server: 404 })).answer, undefined);
});

// The last test, since what it does is remembered.
test("a game that the server deals becomes the current one in place of the device's", async () => {
  for (const options of [replayOf("other"), { body: {}, starts: false }]) {
    remember("overtaken", null);
    assert.deepEqual((await send("POST /api/games", options)).asked, ["server"]);
    assert.deepEqual((await send("GET /api/games/current?game=solitaire")).asked, ["server"]);
  }
  remember("overtaken", "own"); // As release 1.1.0 stored it.
  assert.deepEqual((await send("GET /api/games/current?game=solitaire")).asked, ["server"]);
});

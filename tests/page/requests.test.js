import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

globalThis.document = { documentElement: { dataset: {} } };
const page = (name) => import(`../../src/cribbage/page/${name}.js`);
const { get, post } = await page("api");
const { Cancelled, Job } = await page("game/job");
const { sendMove, sendUnsentMoves, unsentMove } = await page("game/requests");
const { remember, rememberFor } = await page("lib/storage");

const json = (body, status) => Response.json(body, { status });
const typed = (type, status) =>
  new Response("Sign in", { status, headers: { "Content-Type": type } });
const moveIn = (id, turn = 3) => ({ id, turn, move: "play 5H" });

/** @param answer is given each request's path */
function serve(answer) {
  globalThis.fetch = async (path) => answer(path);
}

beforeEach(() => {
  remember("each:unsent", null);
  remember("listed:server", null);
});

for (const status of [200, 201, 403, 404, 409, 511]) {
  test(`a sign-in page with status ${status} is taken as no answer`, async () => {
    serve(() => typed("text/html", status));
    for (const asked of [get("/api/history"), get("/api/games"), post("/api/feedback", {})]) {
      await assert.rejects(asked, { status: 0, temporary: true, message: /Wi-Fi sign-in/ });
    }
  });
}

test("the server's files of text, its refusals and a proxy's are taken as they are", async () => {
  serve(() => typed("text/plain; charset=utf-8", 200));
  assert.equal(await get("/api/history/export"), "Sign in");
  await assert.rejects(post("/api/feedback", {}), { status: 0 });
  serve(() => json({ error: "no such game" }, 404));
  await assert.rejects(get("/api/games/a"), { status: 404, message: "no such game" });
  serve(() => typed("text/html", 413));
  await assert.rejects(post("/api/history/import", {}), { status: 413 });
});

test("with nothing kept, the server's games are listed as last seen", async () => {
  serve(() => json({ games: [{ id: "a" }] }));
  assert.deepEqual(await get("/api/games"), { games: [{ id: "a" }] });
  serve(() => typed("text/html", 200));
  assert.match((await get("/api/games")).games[0].unreachable, /server cannot be reached/);
});

test("a move outlives its job, until its game has it", async () => {
  serve(() => typed("text/html", 404));
  const job = new Job(() => job.cancel());
  await assert.rejects(sendMove(job, moveIn("a")), Cancelled);
  assert.deepEqual(unsentMove("a"), moveIn("a"));
  serve(() => json({ events: [] }));
  await sendUnsentMoves();
  assert.equal(unsentMove("a"), null);
});

test("a move that hangs holds up no other, and one that is refused waits for its table", async () => {
  const ids = ["hangs", "taken", "stale", "refused", "on-table"];
  for (const id of ids.toReversed()) rememberFor("unsent", id, moveIn(id));
  let answerAtLast;
  const answers = {
    hangs: new Promise((resolve) => {
      answerAtLast = resolve;
    }),
    taken: json({ events: [] }),
    stale: json({ error: "stale" }, 409),
    refused: json({ error: "illegal" }, 422),
  };
  serve((path) => answers[path.split("/")[3]]);
  const sending = sendUnsentMoves("on-table");
  while (unsentMove("taken") || unsentMove("stale")) await new Promise(setImmediate);
  rememberFor("unsent", "hangs", moveIn("hangs", 4));
  answerAtLast(json({ events: [] }));
  await sending;
  assert.deepEqual(ids.filter(unsentMove), ["hangs", "refused", "on-table"]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { batchesOf } from "../../src/cribbage/page/study/history/batches.js";

const PADDING = `# ${"x".repeat(300_000)}\n`;
const record = (number) => `cribbage record 1\nopponent: Zoë\nstep ${number}\n${PADDING}`;
const RECORDS = [0, 1, 2, 3, 4, 5, 6].map(record);

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
  "marked UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "unmarked big-endian UTF-16": (text) => Buffer.from(text, "utf16le").swap16(),
};

async function sent(bytes) {
  const batches = await batchesOf(new Blob([bytes]));
  return Promise.all(
    batches.map(async ({ body, ...rest }) => ({ text: await body.text(), ...rest })),
  );
}

for (const [name, encode] of Object.entries(ENCODINGS)) {
  test(`a large file in ${name} is sent as whole records, each batch with its first line`, async () => {
    const batch = (from, to) => ({
      text: RECORDS.slice(from, to).join(""),
      line: 4 * from + 1,
      repeats: 0,
    });
    const file = encode(RECORDS.join("").replaceAll("\n", "\r\n"));
    assert.deepEqual(await sent(file), [batch(0, 3), batch(3, 6), batch(6, 7)]);
  });
}

test("a record brings its twin from an earlier batch, so that the server counts both", async () => {
  const [, last] = await sent(Buffer.from([0, 1, 2, 0].map(record).join("")));
  assert.deepEqual(last, { text: record(0) + record(0), line: 9, repeats: 1 });
});

test("a long file's pegboard results are each sent once, at their own lines", async () => {
  const lines = Array.from({ length: 2500 }, (_, at) => `# pegboard 1: ${at + 1}`.padEnd(450));
  const sent = [];
  for (const { body, line } of await batchesOf(new File([lines.join("\r\n")], "games.txt"))) {
    assert.ok(body.size <= 1_000_000);
    for (const [at, text] of (await body.text()).split("\n").entries()) sent[line + at - 1] = text;
  }
  assert.deepEqual(sent, lines);
});

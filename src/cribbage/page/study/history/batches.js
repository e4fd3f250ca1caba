/** A file of games, in pieces that stay within the server's limits. */

/**
 * @typedef {object} Batch
 * @property {Blob} body
 * @property {number} line where it starts, so that an error names a line of the whole file
 * @property {number} repeats how many of its first records an earlier batch has sent
 */

/** @typedef {{text: string, line: number, lines: number, bytes: number, steps: string}} Entry */

const MOST_BYTES = 1_000_000;
const MOST_GAMES = 1000;
const LINE_END = /\r\n|[\r\v\f\x85\u2028\u2029]/g;
const BEFORE_A_RECORD = /^(?=[\ufeff \t]*cribbage\s+record\s)/im;
const PEGGED = /^[\ufeff \t]*#[ \t]*pegboard[ \t]+\d+[ \t]*:.*/gm;
const ALL_BUT_STEPS = /^.*cribbage\s+record\s.*|^[^#\n]*:.*|#.*|\s/gim;

/** @param {File} file @returns {Promise<Batch[]>} */
export async function batchesOf(file) {
  const text = decoded(new Uint8Array(await file.arrayBuffer())).replace(LINE_END, "\n");
  const records = text.replace(PEGGED, "");
  const entries = entriesOf(records);
  const fitsWhole = file.size <= MOST_BYTES && entries.length <= MOST_GAMES;
  if (fitsWhole) return [{ body: file, line: 1, repeats: 0 }];
  return [...(records.trim() ? divided(entries) : []), ...pegged(text)];
}

/** The pegboard's results are a line each, and go by themselves. @param {string} text @returns {Generator<Batch>} */
function* pegged(text) {
  const lines = text.split("\n").map((line) => line.match(PEGGED)?.[0] ?? "");
  for (let at = 0; at < lines.length; at += MOST_GAMES) {
    const part = lines.slice(at, at + MOST_GAMES).join("\n");
    if (part.trim()) yield { body: new Blob([part]), line: at + 1, repeats: 0 };
  }
}

/** As the server would read it whole. Windows writes UTF-16, marked or not. @param {Uint8Array} bytes */
function decoded(bytes) {
  const [first, second] = bytes;
  const as = (/** @type {string} */ encoding) => new TextDecoder(encoding).decode(bytes);
  if (first === 0 || (first === 0xfe && second === 0xff)) return as("utf-16be");
  if (second === 0 || (first === 0xff && second === 0xfe)) return as("utf-16le");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return as("windows-1252");
  }
}

/** @param {string} file @returns {Entry[]} */
function entriesOf(file) {
  let next = 1;
  const texts = file.split(BEFORE_A_RECORD);
  return texts.map((text) => {
    const [line, lines] = [next, text.split("\n").length - 1];
    next += lines;
    const bytes = new TextEncoder().encode(text).length;
    return { text, line, lines, bytes, steps: text.replace(ALL_BUT_STEPS, "").toLowerCase() };
  });
}

/**
 * Two games may have the same cards and moves, and the server can only tell them from one game
 * sent twice by counting them in one request. So a record brings its earlier twins with it.
 * @param {Entry[]} entries
 * @returns {Generator<Batch>}
 */
function* divided(entries) {
  /** @type {Map<string, Entry[]>} */
  const twins = new Map();
  /** @type {Entry[]} */
  let batch = [];
  let line = 1;
  for (const entry of entries) {
    const alike = [...(twins.get(entry.steps) ?? []), entry];
    const group = fits(alike) ? alike : [entry];
    twins.set(entry.steps, group);
    const joined = [...new Set([...batch, ...group])];
    if (fits(joined) || !batch.length) batch = joined;
    else {
      yield batchOf(batch, line);
      [batch, line] = [group, entry.line];
    }
  }
  yield batchOf(batch, line);
}

/** @param {Entry[]} entries */
const fits = (entries) =>
  entries.length <= MOST_GAMES && entries.reduce((sum, { bytes }) => sum + bytes, 0) <= MOST_BYTES;

/** @param {Entry[]} entries @param {number} line of the first that is new @returns {Batch} */
function batchOf(entries, line) {
  const repeats = entries.filter((entry) => entry.line < line);
  return {
    body: new Blob(entries.toSorted((a, b) => a.line - b.line).map((entry) => entry.text)),
    line: repeats.reduce((first, entry) => first - entry.lines, line),
    repeats: repeats.length,
  };
}

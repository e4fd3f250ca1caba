/** Keeps the board and the notes of the game that is being entered in step with each other. */

import { post } from "../../api.js";
import { today } from "../../lib/calendar.js";
import { randomHex } from "../../lib/random.js";
import { reviewAt } from "../../lib/study-links.js";
import { useEffect, useReducer, useRef, useState } from "../../vendor/hooks.js";
import { useLoaded } from "../parts/load.js";
import { entered, joined, note, withDeal, withLine } from "./entered.js";
import { BLANK, PAUSE_MS, queryOf } from "./position.js";
import { dealerIn, dealersIn } from "./variants.js";

/** @import { LoadedGames, Notes } from "../../wire.js" */
/** @import { Controls } from "./board.js" */
/** @import { Entered } from "./entered.js" */
/** @import { Position } from "./position.js" */

/** @typedef {ReturnType<typeof useEntering>} Entering */

/** @param {string} text @returns {Promise<Notes | null>} */
const read = async (text) =>
  /^[^#\n]*[^\s#]/m.test(text) ? post("/api/notes", new Blob([text])) : null;

/** Text is read when the typing pauses, and the last reading stays on show. @param {string} text */
function useNotes(text) {
  const [asked, ask] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => ask(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const loaded = useLoaded(asked, read);
  const last = useRef(loaded.value);
  if (loaded.value !== undefined || loaded.error) last.current = loaded.value;
  return { ...loaded, value: text ? last.current : null };
}

/** @param {Controls} board */
export function useEntering(board) {
  const { position, answer, stale, error, start } = board;
  const { game, deal, variant, target } = position;
  const [, redraw] = useReducer((times) => times + 1, 0);
  const { text } = entered(game);
  const onDeal = Boolean(game && deal);
  // While a deal is being tapped in, the rest of the game is read only once it is over.
  const waits = onDeal && answer?.stage !== "show" && answer?.stage !== "over";
  const notes = useNotes(game && !waits ? text : "");

  /** @param {Partial<Entered>} change */
  function keep(change, id = game) {
    note(id, change);
    redraw(null);
  }

  useEffect(() => {
    if (!game) return;
    const { text, tidy, opened } = entered(game);
    const transcript = onDeal && tidy && !stale && !error && answer?.transcript;
    const changed = transcript && opened !== queryOf(position);
    const mended = changed ? { text: withDeal(text, position, transcript), opened: "" } : {};
    keep({ latest: position, ...mended });
  }, [position, answer, stale]);

  /** The notes, which are first written out deal by deal if they are in the player's own words. */
  async function tidied() {
    const found = await read(entered(game).text);
    if (!entered(game).tidy && found?.heading != null) {
      keep({ text: joined(found.heading, found.tidy), tidy: true });
    }
    return found;
  }

  /** A deal of the game, or a new one after the last. @param {number} [number] from 0 */
  async function openDeal(number = Infinity) {
    const deals = (await tidied())?.deals ?? [];
    if (!entered(game).tidy) throw new Error("mend the lines that are marked first");
    const at = Math.min(number, deals.length);
    const fields = deals[at]?.address ?? (at ? dealAfter(deals[at - 1]) : { variant, target });
    const opened = { ...BLANK, ...fields, game, deal: String(at) };
    keep({ opened: queryOf(opened) });
    start({ ...opened, began: opened.score });
  }

  /** Starts a game, with the deal on the board or with some text. @param {string} [written] */
  function begin(written) {
    const id = randomHex().slice(0, 12);
    if (written !== undefined) {
      keep({ text: written, tidy: false }, id);
      return start({ game: id });
    }
    keep({ text: `date: ${today()}\n`, tidy: true }, id);
    start({ ...position, from: "", made: "", game: id, deal: "0" });
  }

  /** @param {string} key @param {string} value */
  async function setHeading(key, value) {
    await tidied();
    keep({ text: withLine(entered(game).text, key, value.trim()) });
  }

  /** Its id makes it one game in the history, however often it is put right. */
  async function review() {
    const { text } = entered(game);
    const named = /^\W*(id:|cribbage record)/im.test(text) ? text : `${text}\nid: ${game}\n`;
    /** @type {LoadedGames} */
    const loaded = await post("/api/history/import?unfinished=true", new Blob([named]));
    if (!loaded.latest) throw new Error(loaded.refused[0]?.error ?? "there is no game to review");
    keep({ reviewed: { id: loaded.latest }, resting: true });
    location.assign(reviewAt(loaded.latest));
  }

  return { text, notes, onDeal, keep, tidied, openDeal, begin, setHeading, review };
}

/** @param {Notes["deals"][number]} last @returns {Partial<Position>} */
function dealAfter({ address, after, before }) {
  const position = { ...BLANK, ...address };
  const dealers = dealersIn(position);
  const dealer = dealers[(dealerIn(position) + 1) % dealers.length];
  const { variant, target } = position;
  return { variant, target, dealer, score: (after ?? before).join("-") };
}

/** The coach at the table: hints, and a word after a slip for those who have asked for it. */

import { request } from "../api.js";
import { guestAt, isShared } from "../lib/occupants.js";
import { changeSettings, settings } from "../lib/settings.js";
import { plain } from "../lib/words.js";

/** @import { Meanwhile, Session } from "../game/session.js" */
/** @import { RemarkView, View } from "../wire.js" */
/** @import { Choice } from "./hand.js" */
/** @import { Controls } from "./types.js" */

const TIMEOUT_MS = 5000;
const WARNING =
  "A hint marks this game as assisted, and your statistics count it apart. " +
  "Press Hint again to take one.";

/** @param {Session} session @param {View} view @param {Choice} choice */
export async function askHint(session, view, choice) {
  if (!view.assisted && !settings().hintWarned) {
    const warned = choice.note[0]?.text === WARNING;
    if (!warned) return choice.suggest({ cards: choice.cards, words: plain(WARNING) });
    changeSettings({ hintWarned: true });
  }
  const hint = await session.hint();
  if (hint) choice.suggest(hint);
}

/**
 * Only after a real choice, and never where it would keep another person waiting.
 * @param {View} view as the player chooses
 * @param {Controls} controls
 * @returns {Meanwhile | undefined}
 */
export function remarkAfter(view, controls) {
  const wanted = settings().coach && view.hints && !guestAt(view) && !isShared(view);
  if (!wanted || view.options.length < 2) return undefined;
  return async (answer) => {
    if (answer.over) return answer;
    const path = `/api/games/${answer.id}/remark`;
    /** The game goes on whether or not the coach can be heard. @type {RemarkView | null} */
    const remark = await request("POST", path, { turn: answer.turn }, TIMEOUT_MS).catch(() => null);
    if (remark?.slip) controls.open("remark", { words: remark.words });
    return remark ? { ...answer, assisted: true } : answer;
  };
}

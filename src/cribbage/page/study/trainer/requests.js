/** The trainer's requests. Progress is a setting, which only the server reads. */

import { post } from "../../api.js";
import { changeSettings, settings } from "../../lib/settings.js";
import { remember } from "../../lib/storage.js";

/** @import { Topic } from "../../table/types.js" */
/** @import { DrillAnswer, DrillQuestion, NextQuestion } from "../../wire.js" */

const UNREADABLE = 422;

/** @param {Topic} topic @returns {Promise<NextQuestion>} */
export async function nextQuestion(topic) {
  for (;;) {
    const next = await withProgress("/api/drills/question", topic);
    if (next.asked || !next.pending) return next;
  }
}

/**
 * @param {DrillQuestion} asked
 * @param {string} move
 * @param {boolean} [counts] false for an answer that is only being read again
 * @returns {Promise<DrillAnswer>}
 */
export async function answerTo({ question, source }, move, counts = true) {
  const answer = await withProgress("/api/drills/answer", { question, source, move });
  if (counts) changeSettings({ trainer: answer.progress });
  return answer;
}

/**
 * Progress that the server cannot read is set aside, or it would bar the trainer for good.
 * @param {string} path
 * @param {object} body
 */
async function withProgress(path, body) {
  const progress = settings().trainer;
  try {
    return await post(path, { ...body, progress });
  } catch (error) {
    if (!progress || /** @type {{status?: number}} */ (error).status !== UNREADABLE) throw error;
    const answer = await post(path, body);
    remember("trainer:unreadable", progress);
    changeSettings({ trainer: "" });
    return answer;
  }
}

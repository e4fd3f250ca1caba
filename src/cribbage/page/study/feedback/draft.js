/** The message being written. It outlives a closed sheet, a reload or a failed send. */

import { post } from "../../api.js";
import { recall, remember } from "../../lib/storage.js";
import { useRef, useState } from "../../vendor/hooks.js";

/**
 * The server may have stored a message whose answer was lost, so a resend bears the same id.
 * @typedef {{id: string, message: string}} Attempt
 */

const LONGEST = 10_000;
const DRAFT = "feedback-draft";
const ATTEMPT = "feedback-attempt";

export function useDraft() {
  const [text, setText] = useState(() => recall(DRAFT, ""));
  const attempt = useRef(recall(ATTEMPT, /** @type {Attempt | null} */ (null)));

  /** @param {string} next */
  function write(next) {
    remember(DRAFT, next);
    setText(next);
  }

  /** @param {Attempt | null} next */
  function note(next) {
    remember(ATTEMPT, next);
    attempt.current = next;
  }

  async function send() {
    checkLength(text);
    if (attempt.current?.message !== text) note({ id: randomId(), message: text });
    await post("/api/feedback", attempt.current);
    note(null);
    // More may have been typed by now, here or in a sheet that was opened since.
    const latest = recall(DRAFT, "");
    write(latest.startsWith(text) ? latest.slice(text.length).trimStart() : latest);
  }

  return { text, write, send };
}

/** `crypto.randomUUID` is withheld on plain HTTP. */
function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} message */
function checkLength(message) {
  const excess = [...message].length - LONGEST;
  if (excess > 0)
    throw new Error(`a message holds 10,000 characters, and this has ${excess} too many`);
  if (!message.trim()) throw new Error("write a few words first");
}

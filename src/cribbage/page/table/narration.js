/** The game for a screen reader: each event once, the score when it changes, then what is wanted. */

import { useSettings } from "../lib/settings.js";
import { capitalised } from "../lib/words.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { Component, h } from "../vendor/preact.js";

/** @import { Entry } from "../game/types.js" */

/** More than the longest stretch that is told in one go. */
const ENTRIES_KEPT = 80;
/** Time for a screen reader to notice a new live region. */
const NOTICED_MS = 300;

/** @typedef {{entries: Entry[], at: number, scoreAfter: (told: number) => string, notes: boolean}} LineProps */

/** A line that changed would be spoken again, so each is drawn only once. */
class Line extends Component {
  shouldComponentUpdate() {
    return false;
  }

  /** @param {LineProps} props */
  render({ entries, at, scoreAfter, notes }) {
    const entry = entries[at];
    const misses = notes && entry.type === "counted" ? entry.misses : [];
    const summary =
      entry.type === "counted" && entry.summary ? [`${capitalised(entry.summary)}.`] : [];
    const score = "score" in entry && entry.points > 0 ? [scoreAfter(at + 1)] : [];
    return h("p", null, [entry.text, ...summary, ...misses, ...score].join(" "));
  }
}

/** Whether the player's latest move took entries back. @param {number} turn @param {number} told */
function useUndone(turn, told) {
  const last = useRef({ told, undoneAt: "" });
  if (told < last.current.told) last.current.undoneAt = `${turn} ${told}`;
  last.current.told = told;
  return last.current.undoneAt === `${turn} ${told}`;
}

/**
 * @param {object} props
 * @param {Entry[]} props.entries
 * @param {number} props.known how many of them are old news when the table is opened
 * @param {(told: number) => string} props.scoreAfter
 * @param {number} props.turn
 * @param {string[]} props.standing each is said when it first appears: a lesson, or news
 * @param {string} props.prompt
 */
export function Narration({ entries, known, scoreAfter, turn, standing, prompt }) {
  const { notes } = useSettings();
  // What a live region holds when it appears is never spoken, so the news comes a moment later.
  const [heldBack, holdBack] = useState(/** @type {number | null} */ (known));
  useEffect(() => {
    const timer = setTimeout(() => holdBack(null), NOTICED_MS);
    return () => clearTimeout(timer);
  }, []);
  const undone = useUndone(turn, entries.length);

  const lines = entries
    .slice(0, heldBack ?? entries.length)
    .map((entry, at) => entry.text && h(Line, { key: at, entries, at, scoreAfter, notes }));
  const now = [
    undone && h("p", { key: `undone ${turn}` }, `Taken back. ${scoreAfter(entries.length)}`),
    ...standing.map((words) => words && h("p", { key: words }, words)),
    prompt && h("p", { key: `${turn} ${entries.length}` }, prompt),
  ];
  return h(
    "div",
    { class: "visually-hidden", role: "log", "aria-label": "Narration", "aria-live": "polite" },
    [...lines.slice(-ENTRIES_KEPT), ...(heldBack === null ? now : [])].filter(Boolean),
  );
}

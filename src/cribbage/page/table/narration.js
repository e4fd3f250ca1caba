/** The game for a screen reader: each event once, the score when it changes, then what is wanted. */

import { useSettings } from "../lib/settings.js";
import { capitalised } from "../lib/words.js";
import { Component, h } from "../vendor/preact.js";

/** @import { Entry } from "../game/types.js" */

/** More than the longest stretch that is told in one go. */
const ENTRIES_KEPT = 80;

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

/** @param {{entries: Entry[], scoreAfter: (told: number) => string, turn: number, prompt: string}} props */
export function Narration({ entries, scoreAfter, turn, prompt }) {
  const { notes } = useSettings();
  const lines = entries.map(
    (entry, at) => entry.text && h(Line, { key: at, entries, at, scoreAfter, notes }),
  );
  return h(
    "div",
    { class: "visually-hidden", role: "log", "aria-label": "Narration", "aria-live": "polite" },
    [
      ...lines.slice(-ENTRIES_KEPT).filter(Boolean),
      prompt && h("p", { key: `${turn} ${entries.length}` }, prompt),
    ],
  );
}

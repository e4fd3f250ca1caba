/** The game for a screen reader: each event once, the score when it changes, then what is wanted. */

import { useSettings } from "../lib/settings.js";
import { capitalised } from "../lib/words.js";
import { Component, h } from "../vendor/preact.js";

/** @import { Beat } from "../game/types.js" */

/** More than the longest stretch that is told in one go. */
const BEATS_KEPT = 80;

/** @typedef {{beats: Beat[], at: number, scoreAfter: (told: number) => string, notes: boolean}} LineProps */

/** A line that changed would be spoken again, so each is drawn only once. */
class Line extends Component {
  shouldComponentUpdate() {
    return false;
  }

  /** @param {LineProps} props */
  render({ beats, at, scoreAfter, notes }) {
    const beat = beats[at];
    const misses = notes && beat.type === "counted" ? beat.misses : [];
    const summary =
      beat.type === "counted" && beat.summary ? [`${capitalised(beat.summary)}.`] : [];
    const score = "score" in beat && beat.points > 0 ? [scoreAfter(at + 1)] : [];
    return h("p", null, [beat.text, ...summary, ...misses, ...score].join(" "));
  }
}

/** @param {{beats: Beat[], scoreAfter: (told: number) => string, turn: number, prompt: string}} props */
export function Narration({ beats, scoreAfter, turn, prompt }) {
  const { notes } = useSettings();
  const lines = beats.map(
    (beat, at) => beat.text && h(Line, { key: at, beats, at, scoreAfter, notes }),
  );
  return h(
    "div",
    { class: "visually-hidden", role: "log", "aria-label": "Narration", "aria-live": "polite" },
    [
      ...lines.slice(-BEATS_KEPT).filter(Boolean),
      prompt && h("p", { key: `${turn} ${beats.length}` }, prompt),
    ],
  );
}

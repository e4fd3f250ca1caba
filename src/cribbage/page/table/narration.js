/** The game for a screen reader: each event once, the score when it changes, then what is wanted. */

import { fold } from "../game/fold.js";
import { useSettings } from "../lib/settings.js";
import { capitalised } from "../lib/words.js";
import { Component, h } from "../vendor/preact.js";

/** @import { Beat } from "../game/types.js" */
/** @import { Game } from "./types.js" */

/** More than the longest stretch that is told in one go. */
const BEATS_KEPT = 80;

/** @typedef {{beats: Beat[], at: number, scoreLine: Game["scoreLine"], notes: boolean}} LineProps */

/** A line that changed would be spoken again, so each is drawn only once. */
class Line extends Component {
  shouldComponentUpdate() {
    return false;
  }

  /** @param {LineProps} props */
  render({ beats, at, scoreLine, notes }) {
    const beat = beats[at];
    const misses = notes && beat.type === "counted" ? beat.misses : [];
    const summary =
      beat.type === "counted" && beat.summary ? [`${capitalised(beat.summary)}.`] : [];
    const score =
      "score" in beat && beat.points > 0 ? [scoreLine(fold(beats.slice(0, at + 1)))] : [];
    return h("p", null, [beat.text, ...summary, ...misses, ...score].join(" "));
  }
}

/** @param {{beats: Beat[], scoreLine: Game["scoreLine"], turn: number, prompt: string}} props */
export function Narration({ beats, scoreLine, turn, prompt }) {
  const { notes } = useSettings();
  const lines = beats.map(
    (beat, at) => beat.text && h(Line, { key: at, beats, at, scoreLine, notes }),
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

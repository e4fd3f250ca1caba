/** The analyser page: six cards are a discard to rank, and five are a hand to count. */

import "../lib/settings.js";
import { h, render } from "../vendor/preact.js";
import { Answer } from "./analyser/answer.js";
import { Picker } from "./analyser/picker.js";
import { BLANK, useAnalysis, usePosition } from "./analyser/position.js";
import { layOut } from "./analyser/taps.js";
import { Tray } from "./analyser/tray.js";

function Analyser() {
  const [position, change] = usePosition();
  const analysis = useAnalysis(position);
  /** @param {string} text */
  const write = (text) => change({ cards: text });
  const { cards, pick, putBack } = layOut(position.cards, analysis, write);
  return [
    h(
      "section",
      { class: "study pane flow", "aria-label": "Cards" },
      h(Tray, {
        text: position.cards,
        cards,
        analysis,
        onType: write,
        onTake: putBack,
        onClear: () => change(BLANK),
      }),
      h(Picker, { cards, onPick: pick }),
    ),
    h(
      "section",
      { class: "study pane flow", "aria-label": "Answer" },
      h(Answer, { position, change, cards, analysis }),
    ),
  ];
}

render(h(Analyser, null), /** @type {Element} */ (document.querySelector("main")));

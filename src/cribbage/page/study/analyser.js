/** The analyser page: six cards are a discard to rank, and five are a hand to count. */

import "../lib/settings.js";
import { h, render } from "../vendor/preact.js";
import { Answer } from "./analyser/answer.js";
import { Picker } from "./analyser/picker.js";
import { BLANK, cardsOf, useAnalysis, usePosition, withCard } from "./analyser/position.js";
import { Tray } from "./analyser/tray.js";

function Analyser() {
  const [position, change] = usePosition();
  const analysis = useAnalysis(position);
  const cards = cardsOf(position, analysis);
  /** @param {string} card */
  const toggle = (card) => change({ cards: withCard(cards, card) });
  return [
    h(
      "section",
      { class: "study pane flow", "aria-label": "Cards" },
      h(Tray, {
        text: position.cards,
        cards,
        analysis,
        onType: (text) => change({ cards: text }),
        onTake: toggle,
        onClear: () => change(BLANK),
      }),
      h(Picker, { cards, onPick: toggle }),
    ),
    h(
      "section",
      { class: "study pane flow", "aria-label": "Answer" },
      h(Answer, { position, change, cards, analysis }),
    ),
  ];
}

render(h(Analyser, null), /** @type {Element} */ (document.querySelector("main")));

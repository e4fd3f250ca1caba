/** The analysis board: any discard, any moment of the play, or a hand to count. */

import { address } from "../lib/addresses.js";
import "../lib/settings.js";
import { reviewAt } from "../lib/study-links.js";
import { ignoreEchoes } from "../ui/presses.js";
import { h, render } from "../vendor/preact.js";
import { Answer } from "./analyser/answer.js";
import { useBoard } from "./analyser/board.js";
import { useEntering } from "./analyser/entering.js";
import { Entry } from "./analyser/entry.js";
import { Picker } from "./analyser/picker.js";
import { RealGame } from "./analyser/real-game.js";
import { Situation } from "./analyser/situation.js";
import { Tray } from "./analyser/tray.js";

function Analyser() {
  const board = useBoard();
  const entering = useEntering(board);
  const { from, game } = board.position;
  // A game's notes have the page to themselves, until one of its deals is opened.
  const onBoard = !game || entering.onDeal;
  const [href, back] = from ? [reviewAt(from), "To the review"] : [address("/home"), "Home"];
  return [
    h("header", null, h("h1", null, "Analysis board"), h("a", { class: "button", href }, back)),
    h(
      "main",
      { class: onBoard ? undefined : "notes-alone" },
      onBoard &&
        h(
          "section",
          { class: "study pane flow", "aria-label": "Position" },
          h("div", { class: "half flow" }, h(Situation, board), h(Tray, board)),
          h("div", { class: "half flow" }, h(Entry, board), h(Picker, board)),
        ),
      h(
        "section",
        { class: "study pane flow", "aria-label": "Answer" },
        onBoard && h(Answer, { board, entering }),
        h(RealGame, { board, entering }),
      ),
    ),
  ];
}

ignoreEchoes();
render(h(Analyser, null), document.body);

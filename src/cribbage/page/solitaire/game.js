/** Cribbage Solitaire, as the table needs to know it. */

import { sorted } from "../lib/cards.js";
import { SOLITAIRE_HANDS } from "../lib/words.js";
import { asHeld } from "../table/fan.js";
import { SolitaireCounting } from "../table/pickers.js";
import { h } from "../vendor/preact.js";
import { LESSONS } from "./lessons.js";
import { link } from "./link.js";
import { Result } from "./result.js";
import { ScoreSheet } from "./score-sheet.js";
import { Scoreboard } from "./scoreboard.js";
import { ShufflePicker, shuffleTerms } from "./shuffles.js";
import { Stage } from "./stage.js";

/** @import { Game } from "../table/types.js" */

/** @type {Game["Side"]} */
const Side = ({ table }) =>
  h(
    "section",
    { class: "pad notebook", tabIndex: 0, "aria-label": "Score sheet" },
    h("h2", null, "Score sheet"),
    h(ScoreSheet, { table }),
  );

/** @type {Game} */
export const game = {
  kind: "solitaire",
  title: "Cribbage Solitaire",
  invitation: "One pack and four deals. Can you beat 101?",
  Scoreboard,
  Stage,
  Side,
  Result,
  Pickers: (props) => [h(ShufflePicker, props), h(SolitaireCounting, props)],
  terms: (choices, guided) => ({
    counting: guided ? "automatic" : choices.solitaireCounting,
    shuffle: shuffleTerms(choices),
  }),
  link,
  scoreLine: ({ you }) => `Total ${you.score}.`,
  places: ({ kept, crib }) => [
    { by: "you", part: "hand1", cards: asHeld(kept[0]) },
    { by: "you", part: "hand2", cards: asHeld(kept[1]) },
    { by: "you", part: "crib", cards: asHeld(sorted(crib.map(({ name }) => name))) },
  ],
  discarding: ({ part }) => ({
    prompt: `Choose two cards from ${SOLITAIRE_HANDS[part]} for your crib.`,
    label: "Send to YOUR crib",
  }),
  again: (_, controls) => ({ label: "New game", run: () => controls.start() }),
  lessons: LESSONS,
};

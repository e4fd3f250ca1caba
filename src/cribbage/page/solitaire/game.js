/** Cribbage Solitaire, as the table needs to know it. */

import { LONG_TRACK } from "../board/track.js";
import { bareSeating, SOLITAIRE_HANDS } from "../game/seats.js";
import { sorted } from "../lib/cards.js";
import { soManyCards } from "../lib/words.js";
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
  undoes: true,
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
  scoreLine: ({ players: [you] }) => `Total ${you.score}.`,
  bareSeating: () => bareSeating([{ name: "You" }], LONG_TRACK),
  places: ({ seat, deal: { kept, crib } }) => [
    { seat, part: "hand1", cards: asHeld(kept[0]) },
    { seat, part: "hand2", cards: asHeld(kept[1]) },
    { seat, part: "crib", cards: asHeld(sorted(crib.map(({ name }) => name))) },
  ],
  discarding: ({ deal, rules }) => ({
    prompt: `Choose ${soManyCards(rules.sent)} from ${SOLITAIRE_HANDS[deal.part]} for your crib.`,
    label: "Send to YOUR crib",
  }),
  again: (_, controls) => ({ label: "New game", run: () => controls.start() }),
  lessons: LESSONS,
};

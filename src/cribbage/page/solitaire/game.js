/** Cribbage Solitaire, as the table needs to know it. */

import { LONG_TRACK } from "../board/track.js";
import { FORMS } from "../game/kinds.js";
import { bareSeating, SOLITAIRE_HANDS } from "../game/seats.js";
import { sorted } from "../lib/cards.js";
import { soManyCards } from "../lib/words.js";
import { asHeld } from "../table/fan.js";
import { SolitaireCounting } from "../table/pickers.js";
import { h } from "../vendor/preact.js";
import { FormPicker } from "./forms.js";
import { LESSONS } from "./lessons.js";
import { link, linkedForm } from "./link.js";
import { Result } from "./result.js";
import { ScoreSheet } from "./score-sheet.js";
import { Scoreboard } from "./scoreboard.js";
import { ShufflePicker, shuffleKind, shuffleTerms } from "./shuffles.js";
import { Hands, Stage } from "./stage.js";

/** @import { Game } from "../table/types.js" */

/** @type {Game["Side"]} */
const Side = ({ table }) =>
  h(
    "section",
    { class: "pad notebook", tabIndex: 0, "aria-label": "Score sheet" },
    h("h2", null, "Score sheet"),
    h(ScoreSheet, { table }),
  );

/** @type {Record<string, string>} */
const INVITATIONS = {
  solitaire: "One pack and four deals. Can you beat 101?",
  "one-deal-solitaire": "One deal, for a quick game. Can you beat 25?",
  "pegging-solitaire": "Four deals, with the pegging too. Can you beat 147?",
};

/** Shared cards are played as their sender played them. @param {import("../table/types.js").Choices} choices */
const formOf = (choices) => (shuffleKind(choices) === "shared" ? linkedForm() : choices.form);

/** @type {Game["summary"]} */
function summary(choices) {
  const { name } = FORMS[formOf(choices)];
  return shuffleKind(choices) === "shared" ? `${name} · the cards that you were sent` : name;
}

/** @type {Game} */
export const game = {
  kind: "solitaire",
  title: "Cribbage Solitaire",
  invitation: (choices) => INVITATIONS[formOf(choices)],
  play: "Play Solitaire",
  summary,
  undoes: true,
  Scoreboard,
  Stage,
  Hands,
  Side,
  Result,
  Pickers: (props) => [
    shuffleKind(props.values) !== "shared" && h(FormPicker, props),
    h(ShufflePicker, props),
    h(SolitaireCounting, props),
  ],
  terms: (choices, guided) => ({
    game: formOf(choices),
    counting: guided ? "automatic" : choices.solitaireCounting,
    shuffle: shuffleTerms(choices),
  }),
  link,
  scoreLine: ({ players: [you] }) => `Total ${you.score}.`,
  bareSeating: () => bareSeating([{ name: "You" }], LONG_TRACK),
  places({ seat, rules, deal: { kept, crib } }) {
    const fours = new Map([
      ["hand1", kept[0]],
      ["hand2", kept[1]],
      ["crib", sorted(crib.map(({ name }) => name))],
    ]);
    return rules.parts
      .filter((part) => fours.has(part))
      .map((part) => ({ seat, part, cards: asHeld(fours.get(part) ?? []) }));
  },
  discarding: ({ deal, rules }) => ({
    prompt: `Choose ${soManyCards(rules.sent)} from ${SOLITAIRE_HANDS[deal.part]} for your crib.`,
    label: "Send to YOUR crib",
  }),
  again: (view, controls) => ({
    label: "New game",
    run: () => controls.start({ form: view.game }),
  }),
  lessons: LESSONS,
};

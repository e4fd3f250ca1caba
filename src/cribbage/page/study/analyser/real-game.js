/** A game from a real board, tapped in or written out, on its way to a review. */

import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { Failure } from "../parts/load.js";
import { Fold } from "../parts/sections.js";
import { useTask } from "../parts/task.js";
import { leftOff, oldDraft } from "./entered.js";
import { Deals, Faults } from "./understood.js";

/** @import { Controls } from "./board.js" */
/** @import { Entering } from "./entering.js" */

/** @typedef {{board: Controls, entering: Entering}} Props */
/** @typedef {{currentTarget: {value: string}}} Edit */

const SAMPLE = `her crib
dealt 4 6 9 10 K Q
toss K Q
cut 5
play 4 7 9 8 go 2 6 7 10
score: 10-20

my crib
dealt …`;

/** @param {Props} props */
export const RealGame = (props) => h(props.board.position.game ? YourGame : WaysIn, props);

/** Only a game that she sets out to enter is ever kept, so a what-if never is. @param {Props} props */
function WaysIn({ board: { position, start }, entering: { begin } }) {
  if (position.cards || position.kept || position.at) return null;
  const left = leftOff();
  return [
    h("h2", null, "A game from a real board"),
    left &&
      h(
        Button,
        { look: "primary", onClick: () => start(left.latest ?? { game: left.game }) },
        "Go on with the game you were entering",
      ),
    h(
      "div",
      { class: "button-row" },
      h(Button, { onClick: () => begin() }, "Tap a game in"),
      h(Button, { onClick: () => begin(left ? "" : oldDraft()) }, "Paste or type a game"),
    ),
  ];
}

/** @param {Props} props */
function YourGame({ board, entering }) {
  const { notes, onDeal, text } = entering;
  const { game } = board.position;
  const task = useTask();
  const found = notes.value;
  const ready = found ? found.headline : onDeal && /^Deal 1$/m.test(text);
  const written = h("textarea", {
    class: "field",
    "aria-label": "The game",
    rows: 10,
    placeholder: SAMPLE,
    value: text,
    autocapitalize: "none",
    spellcheck: false,
    onInput(/** @type {Edit} */ { currentTarget: { value } }) {
      entering.keep({ text: value, tidy: !value.trim() });
      if (onDeal) board.start({ game });
    },
  });
  return [
    h("h2", null, "Your game"),
    !onDeal &&
      h(
        "p",
        { class: "soft" },
        "Write whose crib it was, your cards, your discard and the cut. Then give the play, the " +
          "score after the deal, or both. Suits are optional.",
      ),
    !onDeal && written,
    h(Failure, { loaded: notes }),
    found && h(Faults, { notes: found, entering, game }),
    found && h(Deals, { notes: found, board, entering, run: task.run }),
    task.problem,
    ready &&
      h(
        Button,
        {
          icon: "chart",
          look: !onDeal || found?.over ? "primary" : undefined,
          onClick: () => board.stale || task.run(entering.review),
        },
        found?.over ? "Review the game" : "Review the game so far",
      ),
    onDeal && !found && h(Button, { onClick: () => board.start({ game }) }, "See every deal"),
    found?.heading != null && h(About, { entering, run: task.run }),
    onDeal && h(Fold, { title: "As text" }, written),
    h(Button, { onClick: () => board.start({}) }, "Put this game aside"),
  ];
}

/** @param {{entering: Entering, run: (work: () => Promise<unknown>) => void}} props */
function About({ entering: { notes, setHeading }, run }) {
  const { names = [], date } = notes.value ?? {};
  /** @param {string} label @param {string} key @param {object} attributes */
  const field = (label, key, attributes) =>
    h(
      "label",
      null,
      h("span", { class: "eyebrow" }, label),
      h("input", {
        class: "field",
        ...attributes,
        onChange: (/** @type {Edit} */ { currentTarget: { value } }) =>
          run(() => setHeading(key, value)),
      }),
    );
  return h(
    "div",
    { class: "about-game" },
    names.length === 2 && field("Against", "opponent", { defaultValue: names[1], maxLength: 40 }),
    field("Played on", "date", { type: "date", defaultValue: date }),
  );
}

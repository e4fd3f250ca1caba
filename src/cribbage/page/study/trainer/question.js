/** One question: the player chooses, and only then sees the answer. */

import { cardName } from "../../lib/cards.js";
import { useChoice } from "../../table/hand.js";
import { Keypad } from "../../table/keypad.js";
import { Worded } from "../../ui/worded.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { FiveCards } from "../parts/swatches.js";
import { useTask } from "../parts/task.js";
import { dotted } from "../parts/words.js";
import { Answer } from "./answer.js";
import { Baize, Situation } from "./situation.js";

/** @import { DrillAnswer, DrillQuestion } from "../../wire.js" */

/** @typedef {{move: string, answer: DrillAnswer}} Given */

/** @type {Record<string, string>} */
const SOURCES = { missed: "You missed this before", game: "From one of your games" };

/** @param {DrillQuestion} asked */
function promptFor({ drill, dealer, crib, count }) {
  if (drill === "count") return `What does this ${crib ? "crib" : "hand"} count?`;
  if (drill === "discard") return `Which two go to ${dealer ? "your" : "their"} crib?`;
  return count ? `The count is ${count}. What do you play?` : "What do you lead?";
}

/** @param {DrillQuestion} asked @param {string[]} cards @param {number | null} claim */
function labelFor({ drill, dealer }, cards, claim) {
  if (drill === "count") return claim === null ? "Enter your count" : `It counts ${claim}`;
  if (drill === "play") return cards.length ? `Play the ${cardName(cards[0])}` : "Choose a card";
  return cards.length === 2 ? `Send to ${dealer ? "your" : "their"} crib` : "Choose two cards";
}

/**
 * @param {object} props
 * @param {DrillQuestion} props.asked
 * @param {Given} [props.given] if it has been answered already
 * @param {string[]} props.heading
 * @param {(move: string) => Promise<DrillAnswer>} props.ask
 * @param {string} props.onward what the button says once the answer is on show
 * @param {(answer: DrillAnswer) => void} props.onDone
 */
export function Question({ asked, heading, ask, onward, onDone, ...props }) {
  const [given, setGiven] = useState(props.given);
  const [claim, setClaim] = useState(/** @type {number | null} */ (null));
  const task = useTask();
  const title = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => title.current?.focus(), []);

  /** @param {string} move */
  const send = (move) => task.run(async () => setGiven({ move, answer: await ask(move) }));
  const counting = asked.drill === "count";
  const choice = useChoice({
    name: asked.question,
    options: counting || given ? [] : asked.options,
    whyNot: (card) => asked.unplayable[card],
    confirm: true,
    onMove: send,
  });
  const chosen = asked.options.find(({ move }) => move === given?.move)?.cards ?? choice.cards;
  const submit = counting ? claim !== null && (() => send(`claim ${claim}`)) : choice.confirm;
  const run = given ? () => onDone(given.answer) : submit;
  const about = SOURCES[asked.source] ?? (asked.level && `Level ${asked.level}`);

  return h(
    "div",
    { class: "question flow" },
    h(
      "div",
      null,
      h("p", { class: "eyebrow" }, dotted([...heading, about])),
      h("h3", { ref: title, tabIndex: -1 }, promptFor(asked)),
      !counting && h(Situation, asked),
    ),
    h(
      "div",
      { class: "asked flow" },
      counting
        ? h(FiveCards, {
            cards: asked.hand,
            starter: asked.starter ?? "",
            label: asked.crib ? "Crib" : "Hand",
          })
        : h(Baize, { asked, choice, chosen }),
      counting &&
        !given &&
        h(Keypad, { claim, counts: asked.options.map((_, count) => count), onChange: setClaim }),
    ),
    h("p", { class: "aside soft", role: "status" }, h(Worded, { words: choice.note })),
    h("div", { class: "outcome", role: "status" }, given && h(Answer, { asked, ...given })),
    task.problem,
    h(
      "div",
      { class: "onward" },
      h(
        "button",
        {
          type: "button",
          class: "button primary",
          "aria-disabled": !run || task.busy,
          onClick: run || undefined,
        },
        given ? onward : labelFor(asked, chosen, claim),
      ),
    ),
  );
}

/** The answer to the cards on the tray, under the questions that it depends on. */

import { CountRows } from "../../ui/count-rows.js";
import { OneOf } from "../../ui/options.js";
import { h } from "../../vendor/preact.js";
import { Button, CopyLink } from "../parts/button.js";
import { sentence } from "../parts/words.js";
import { Discards } from "./discards.js";
import { addressOf, BLANK, isOn } from "./position.js";
import { Situation } from "./situation.js";

/** @import { CountAnalysis } from "../../wire.js" */
/** @import { Analysed, Change, Position } from "./position.js" */

/** @type {[string, Partial<Position>][]} */
const SAMPLES = [
  ["Two fives for your own crib?", { cards: "5H 5S 6D 7C 8H 9S", dealer: "true" }],
  ["Seven to go, with first count", { cards: "2C 3D 4H 9S TD KC", score: "114-112" }],
  ["Count the perfect hand", { cards: "5C 5D 5H JS 5S" }],
];

/** @param {{position: Position, change: Change, cards: string[], analysis: Analysed}} props */
export function Answer({ position, change, cards, analysis }) {
  const { value, error, stale, retry } = analysis;
  const answer = value?.kind === "cards" ? undefined : value;
  // A score that is refused has to stay in view, to be put right.
  const scoreInDoubt = error && (position.score || position.target !== BLANK.target);
  if (cards.length < 5 && !scoreInDoubt && !retry) return h(Invitation, { change });
  return [
    cards.length === 5 ? h(HandOrCrib, { position, change }) : h(Situation, { position, change }),
    error && h("p", { class: "problem" }, sentence(error)),
    retry && h(Button, { onClick: retry }, "Try again"),
    answer &&
      h(
        "div",
        { class: "flow", "aria-busy": stale },
        answer.kind === "count"
          ? h(Count, answer)
          : h(Discards, { key: answer.cards.join(), ...answer }),
        answer.note && h("p", { class: "soft" }, answer.note),
        h(CopyLink, { link: addressOf(position) }, "Copy a link to this"),
      ),
  ];
}

/** @param {{change: Change}} props */
function Invitation({ change }) {
  return [
    h("h2", null, "What should I have sent?"),
    h(
      "p",
      null,
      "Give six cards to see all fifteen discards, ranked by the chance of winning from your " +
        "score. Give five to settle an argument about the count. Or try one of these:",
    ),
    SAMPLES.map(([words, sample]) =>
      h(Button, { onClick: () => change({ ...BLANK, ...sample }) }, words),
    ),
  ];
}

/** @param {{position: Position, change: Change}} props */
function HandOrCrib({ position, change }) {
  return h(OneOf, {
    legend: "Count it as",
    among: Object.entries({ false: "A hand", true: "The crib" }),
    value: String(isOn(position.crib)),
    onChange: (crib) => change({ crib: String(crib) }),
  });
}

/** @param {CountAnalysis} props */
function Count({ total, crib, calls, starter, misses }) {
  return [
    h("h2", null, `This ${crib ? "crib" : "hand"} counts ${total}`),
    h(CountRows, { calls, starter, misses }),
  ];
}

/** The answer to the position on the tray. */

import { tableOf } from "../../lib/navigation.js";
import { CountRows } from "../../ui/count-rows.js";
import { OneOf } from "../../ui/options.js";
import { h } from "../../vendor/preact.js";
import { Button, CopyLink } from "../parts/button.js";
import { PlayOut } from "../parts/play-out.js";
import { Fold } from "../parts/sections.js";
import { Holdings } from "./holdings.js";
import { Options, YourLast } from "./options.js";
import { isOn, linkTo, queryOf } from "./position.js";
import { Show } from "./show.js";
import { Select } from "./situation.js";
import { VARIANTS } from "./variants.js";

/** @import { CountAnalysis } from "../../wire.js" */
/** @import { Controls } from "./board.js" */
/** @import { Position } from "./position.js" */

/** @type {[string, Partial<Position>][]} */
const SAMPLES = [
  ["Two fives for your own crib?", { cards: "5H 5S 6D 7C 8H 9S", dealer: "true" }],
  ["Should you pair their lead?", { kept: "4 7 9 K", played: "7", dealer: "true" }],
  ["Seven to go, with first count", { cards: "2C 3D 4H 9S TD KC", score: "114-112" }],
  ["Count the perfect hand", { cards: "5C 5D 5H JS 5S" }],
];

/** @param {{board: Controls, entering: import("./entering.js").Entering}} props */
export function Answer({ board, entering }) {
  const { position, answer, error, retry, stale } = board;
  if (retry) return h(Button, { onClick: retry }, "Try again");
  // A count or a score that is refused has to stay in view, to be put right.
  const mending = (position.total || position.hands || position.after) && answer?.given.kept.length;
  if (error && !mending) {
    return h("p", { class: "soft" }, "Put that right, or step back, to see the answer.");
  }
  if (!answer || answer.stage === "hand" || (position.game && answer.stage === "count")) {
    return [
      Number(position.deal) < 1 && h(WhichGame, board),
      !position.game && h(Invitation, board),
      answer && !position.cards && position.score && h(PlayOn, board),
    ];
  }
  const { counted, options, your_last: last, holdings, note, stage } = answer;
  return h(
    "div",
    { class: "flow", "aria-busy": stale },
    counted && h(Count, { counted, board }),
    options.length > 0 && h(Options, { key: answer.given.cards.join(), answer, board }),
    last && h(YourLast, last),
    (stage === "show" || stage === "over") && h(Show, { answer, board, entering }),
    note && h("p", { class: "soft" }, note),
    holdings && h(Holdings, holdings),
    stage !== "count" && stage !== "over" && h(PlayOn, board),
    h(CopyLink, { link: linkTo(position) }, "Copy a link to this"),
  );
}

/** A game that is being entered has its own way on. @param {Controls} props */
function PlayOn({ position }) {
  if (position.game) return null;
  return h(
    Fold,
    { title: "Play it out" },
    h(PlayOut, {
      game: position.variant,
      from: position.kept || position.cards ? "from this position" : "from this score",
      position: () => queryOf(position),
      onDealt: (id) => location.assign(tableOf(id)),
    }),
  );
}

/** @param {Controls} props */
function WhichGame({ position, change }) {
  return h(Select, {
    label: "Which game",
    value: position.variant,
    among: Object.entries(VARIANTS).map(([name, { title }]) => [name, title]),
    onChange: (variant) => change({ variant, cards: "", score: "", target: "", dealer: "false" }),
  });
}

/** @param {Controls} props */
function Invitation({ start }) {
  return [
    h("h2", null, "What should I have done?"),
    h(
      "p",
      null,
      "Set the score and pick your cards, to see every discard or play ranked by the chance of " +
        "winning. Or try one of these:",
    ),
    SAMPLES.map(([words, sample]) => h(Button, { onClick: () => start(sample) }, words)),
  ];
}

/** @param {{counted: CountAnalysis, board: Controls}} props */
function Count({ counted: { total, cards, crib, calls, starter, misses }, board }) {
  return [
    h("h2", null, `This ${crib ? "crib" : "hand"} counts ${total}`),
    h(CountRows, { calls, starter, misses }),
    cards.length > 3 &&
      h(OneOf, {
        legend: "Count it as",
        among: Object.entries({ false: "A hand", true: "The crib" }),
        value: String(isOn(board.position.crib)),
        onChange: (crib) => board.change({ crib: String(crib) }),
      }),
  ];
}

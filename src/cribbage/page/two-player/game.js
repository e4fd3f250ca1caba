/** Two-player cribbage, as the table needs to know it. */

import { sorted } from "../lib/cards.js";
import { asHeld } from "../table/fan.js";
import { Log } from "../table/log.js";
import { Counting, Length, Level } from "../table/pickers.js";
import { h } from "../vendor/preact.js";
import { LESSONS } from "./lessons.js";
import { Result } from "./result.js";
import { Scoreboard } from "./scoreboard.js";
import { Stage } from "./stage.js";

/** @import { Seat } from "../game/types.js" */
/** @import { Game, Place } from "../table/types.js" */

/** @type {Game["places"]} */
function places({ dealer, spent, pile, crib }) {
  /** @param {Seat} by @returns {Place} */
  function handOf(by) {
    const laid = [...spent, ...pile].filter((one) => one.by === by).map((one) => one.card);
    return { by, part: "hand", cards: asHeld(sorted(laid)) };
  }
  const [pone, owner] = /** @type {Seat[]} */ (
    dealer === "you" ? ["computer", "you"] : ["you", "computer"]
  );
  const faceDown = crib.map(({ name }) => ({ name, card: null }));
  return [handOf(pone), handOf(owner), { by: owner, part: "crib", cards: faceDown }];
}

/** @type {Game["discarding"]} */
function discarding({ dealer }) {
  return dealer === "you"
    ? { prompt: "You deal. Choose two cards for your crib.", label: "Send to YOUR crib" }
    : { prompt: "The computer deals. Choose two cards for its crib.", label: "Send to THEIR crib" };
}

/** @type {Game["terms"]} */
function terms({ level, target, counting }, guided) {
  return guided
    ? { level: "beginner", target: 61, counting: "automatic" }
    : { level, target, counting };
}

/** @type {Game["Side"]} */
const Side = ({ beats }) =>
  h(
    "section",
    { class: "pad notebook", tabIndex: 0, "aria-label": "Log" },
    h("h2", null, "The game so far"),
    h(Log, { beats }),
  );

/** @type {Game} */
export const game = {
  kind: "two-player",
  title: "Fifteen Two",
  invitation: "Cribbage against the computer, with a deal you can check.",
  Scoreboard,
  Stage,
  Side,
  Result,
  Pickers: (props) => [h(Level, props), h(Length, props), h(Counting, props)],
  terms,
  scoreLine: ({ you, computer }) => `You ${you.score}, Computer ${computer.score}.`,
  places,
  discarding,
  again: ({ id, level, target, counting }, controls) => ({
    label: "Rematch",
    run: () => controls.follow({ rematch: id, level, target, counting }),
  }),
  lessons: LESSONS,
};

/** The pickers that the settings and the start of a game share. */

import { CARD, MATCH_LENGTHS } from "../game/match.js";
import { capitalised } from "../lib/words.js";
import { OneOf } from "../ui/options.js";
import { h } from "../vendor/preact.js";

/** @import { PickerProps } from "./types.js" */

/** @type {Record<string, string>} */
export const LEVELS = {
  beginner: "Knows the rules, and often slips.",
  casual: "A friendly game at the kitchen table.",
  club: "A sound player who seldom gives much away.",
  master: "Our best. Every level is dealt the same fair cards.",
};

/** @type {Record<string, string>} */
const COUNTING = {
  automatic: "Every hand is counted for you.",
  practice: "Count your own, then see what you missed.",
  muggins: "Count your own. The computer pegs what you miss, or overclaim.",
};

/**
 * @param {PickerProps & {name: "level" | "counting" | "solitaireCounting" | "speed" | "theme", legend: string, among: string[], help?: Record<string, string>}} props
 */
export function Named({ name, legend, among, help, values, onChange }) {
  return h(OneOf, {
    legend,
    among: among.map((one) => /** @type {[string, string]} */ ([one, capitalised(one)])),
    value: values[name],
    onChange: (next) => onChange({ [name]: next }),
    help: help?.[values[name]],
  });
}

/** @param {PickerProps} props */
export const Level = (props) =>
  h(Named, {
    ...props,
    name: "level",
    legend: "Opponent",
    among: Object.keys(LEVELS),
    help: LEVELS,
  });

/** @param {PickerProps} props */
export const Length = ({ values, onChange }) =>
  h(OneOf, {
    legend: "Game",
    among: [
      [121, "To 121"],
      [61, "To 61"],
    ],
    value: values.target,
    onChange: (target) => onChange({ target: Number(target) }),
  });

/** @type {Record<string, string>} */
const MATCH_HELP = {
  "first-to-7": "A win is 2 match points, and a skunk is 3.",
  [CARD]: "Nine games, scored as at a club: 2 game points for a win, and 3 for a skunk.",
};

/** A card is for two players. @param {PickerProps & {seats?: number}} props */
export const Match = ({ values: { match = "" }, onChange, seats = 2 }) =>
  h(OneOf, {
    legend: "Match",
    among: [
      ["", "One game"],
      ...Object.entries(MATCH_LENGTHS).filter(([length]) => seats === 2 || length !== CARD),
    ],
    value: match,
    onChange: (length) => onChange({ match: String(length) }),
    help: MATCH_HELP[match],
  });

/** @param {PickerProps} props */
export const Counting = (props) =>
  h(Named, {
    ...props,
    name: "counting",
    legend: "Counting",
    among: Object.keys(COUNTING),
    help: COUNTING,
  });

/** Muggins needs an opponent. @param {PickerProps} props */
export const SolitaireCounting = (props) =>
  h(Named, {
    ...props,
    name: "solitaireCounting",
    legend: "Counting",
    among: ["automatic", "practice"],
    help: COUNTING,
  });

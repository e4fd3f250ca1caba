/** The pickers that the settings and the start of a game share. */

import { changeSettings, useSettings } from "../lib/settings.js";
import { capitalised } from "../lib/words.js";
import { OneOf } from "../ui/options.js";
import { h } from "../vendor/preact.js";

/** @type {Record<string, string>} */
const LEVELS = {
  beginner: "Knows the rules, and often slips.",
  casual: "A friendly game at the kitchen table.",
  club: "A sound player who seldom gives much away.",
  master: "Our best. Every level is dealt the same fair cards.",
};

/** @type {Record<string, string>} */
const COUNTING = {
  automatic: "Every hand is counted aloud for you.",
  practice: "Count your own, then see what you missed.",
  muggins: "Count your own. The computer takes what you miss.",
};

/** @param {string[]} values @returns {[string, string][]} */
const named = (values) => values.map((value) => [value, capitalised(value)]);

/**
 * @param {object} props
 * @param {"level" | "speed" | "theme"} props.name
 * @param {string} props.legend
 * @param {string[]} props.values
 * @param {Record<string, string>} [props.help]
 */
export function Named({ name, legend, values, help }) {
  const value = useSettings()[name];
  const onChange = (/** @type {string | number} */ next) => changeSettings({ [name]: next });
  return h(OneOf, { legend, among: named(values), value, onChange, help: help?.[value] });
}

export const Level = () =>
  h(Named, { name: "level", legend: "Opponent", values: Object.keys(LEVELS), help: LEVELS });

export function Length() {
  return h(OneOf, {
    legend: "Game",
    among: [
      [121, "To 121"],
      [61, "To 61"],
    ],
    value: useSettings().target,
    onChange: (target) => changeSettings({ target: Number(target) }),
  });
}

/** Muggins needs an opponent; alone, it is practice. @param {string} counting */
export const countingAlone = (counting) => (counting === "muggins" ? "practice" : counting);

/** @param {{alone?: boolean}} props */
export function Counting({ alone }) {
  const { counting } = useSettings();
  const value = alone ? countingAlone(counting) : counting;
  return h(OneOf, {
    legend: "Counting",
    among: named(alone ? ["automatic", "practice"] : Object.keys(COUNTING)),
    value,
    onChange: (next) => changeSettings({ counting: String(next) }),
    help: COUNTING[value],
  });
}

/** Who takes each of the other seats at a new table. */

import { serverless } from "../lib/addresses.js";
import { capitalised } from "../lib/words.js";
import { LEVELS } from "../table/pickers.js";
import { OneOf } from "../ui/options.js";
import { h } from "../vendor/preact.js";
import { NameField } from "./form.js";

/**
 * All that is chosen for a seat is kept, whoever takes it, so that a change of mind loses nothing.
 * @typedef {{who: "invite" | "me" | "computer", name: string, level: string}} Taker
 */

/** @type {[Taker["who"], string][]} */
const WHO = [
  ["invite", "By link"],
  ["me", "Pass and play"],
  ["computer", "Computer"],
];

/** Who another person is, until the player says otherwise. A link needs a server. */
export const GUEST = serverless ? "me" : "invite";

const WAYS = {
  invite: "On their own device, now or over days.",
  me: "On this device, with hands hidden between turns.",
  computer: undefined,
};

/** @param {{legend: string, value: string, onChange: (level: string) => void}} props */
export const LevelPicker = (props) =>
  h(OneOf, {
    ...props,
    among: Object.keys(LEVELS).map(
      (one) => /** @type {[string, string]} */ ([one, capitalised(one)]),
    ),
    onChange: (level) => props.onChange(String(level)),
  });

/**
 * @param {{legend: string, taker: Taker, computers: boolean, onChange: (taker: Taker) => void}} props
 */
export function SeatPicker({ legend, taker, computers, onChange }) {
  /** @param {object} change */
  const change = (change) => onChange({ ...taker, ...change });
  const { who, name, level } = taker;
  const among = WHO.slice(serverless ? 1 : 0, computers ? undefined : -1);
  return h(
    "div",
    { class: "seat-picker", role: "group", "aria-label": legend },
    among.length > 1 &&
      h(OneOf, {
        legend,
        among,
        value: who,
        onChange: (who) => change({ who }),
        help: WAYS[who],
      }),
    who === "me" &&
      h(NameField, { label: "Their name", value: name, onChange: (name) => change({ name }) }),
    who === "computer" &&
      h(LevelPicker, { legend: "Level", value: level, onChange: (level) => change({ level }) }),
  );
}

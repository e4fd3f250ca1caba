/** A new table: which game, who sits where, and on what terms. */

import { post } from "../api.js";
import { RACES, RACES_BY_TITLE } from "../game/kinds.js";
import { CARD } from "../game/match.js";
import { today } from "../lib/calendar.js";
import { goToTable } from "../lib/navigation.js";
import { randomHex } from "../lib/random.js";
import { changeSettings, settings } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";
import { Length, Match, Named } from "../table/pickers.js";
import { OneOf, Switch } from "../ui/options.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Form, NameField } from "./form.js";
import { GUEST, SeatPicker } from "./seating.js";
import { withStyles } from "./styles.js";
import { COUNTING, QUICK } from "./words.js";

/** @import { Settings } from "../lib/settings.js" */
/** @import { Taker } from "./seating.js" */

/** @typedef {{kind: string, takers: Taker[]}} Plan with a taker for as many seats as any game has */

/** @param {string} kind @param {Taker["who"]} who @returns {Plan} */
function planOf(kind, who) {
  const { otherName, level } = settings();
  return { kind, takers: [otherName, "", ""].map((name) => ({ who, name, level })) };
}

/** Two-handed against the computer is the first screen's game. @param {string} kind */
const takesComputers = (kind) => kind !== "two-player";

/** Those of the takers that this game has seats for. @param {Plan} plan @returns {Taker[]} */
const takersOf = ({ kind, takers }) =>
  takers
    .slice(0, RACES[kind].places.length)
    .map((one) => (takesComputers(kind) || one.who === "me" ? one : { ...one, who: GUEST }));

/** @param {Plan} plan */
const isAlone = (plan) => takersOf(plan).every(({ who }) => who === "computer");

/** @param {Plan} plan */
const isByLink = (plan) => takersOf(plan).some(({ who }) => who === "invite");

/** @param {Settings & Plan & {id: string, hints: boolean, quick: boolean}} chosen */
async function layTable(chosen) {
  const { id, kind, name, takers, target, counting, match, hints, quick } = chosen;
  const [others, alone] = [takersOf(chosen), isAlone(chosen)];
  const view = await post("/api/games", {
    id,
    game: kind,
    seats: ["me", ...others.map(({ who, level }) => (who === "computer" ? level : who))],
    names: [alone ? null : name, ...others.map((one) => (one.who === "me" ? one.name : null))],
    target: RACES[kind].oneLength ? undefined : target,
    counting,
    hints: alone || hints,
    quick: quick && isByLink(chosen),
    match: match || null,
    match_points: chosen.gamePoints,
    await_seed: true,
    date: today(),
  });
  if (takesComputers(kind)) remember("plan", { kind, takers });
  changeSettings({ name, otherName: takers[0].name });
  await goToTable(view.id);
}

/** @param {{first: () => Plan}} props */
function SetUp({ first }) {
  const [values, setValues] = useState(() => ({
    ...settings(),
    ...first(),
    match: "",
    hints: false,
    quick: true,
    // However often the button is pressed after a lost answer, it lays one table.
    id: randomHex(),
  }));
  /** @param {object} change */
  const onChange = (change) => setValues((old) => ({ ...old, ...change, id: randomHex() }));
  const { kind, name, takers, hints, quick } = values;
  const { places, help, oneLength } = RACES[kind];
  const [others, alone] = [takersOf(values), isAlone(values)];
  const byLink = isByLink(values);

  return h(
    "div",
    { class: "study invite" },
    h(
      Form,
      { action: byLink ? "Make the link" : "Start the game", onSend: () => layTable(values) },
      h(OneOf, {
        legend: "Cribbage",
        among: RACES_BY_TITLE,
        value: kind,
        onChange: (kind) => onChange({ kind, match: values.match === CARD ? "" : values.match }),
        help,
      }),
      places.map((legend, at) =>
        h(SeatPicker, {
          legend,
          taker: others[at],
          computers: takesComputers(kind),
          onChange: (taker) => onChange({ takers: takers.with(at, taker) }),
        }),
      ),
      !alone &&
        h(NameField, { label: "Your name", value: name, onChange: (name) => onChange({ name }) }),
      !oneLength && h(Length, { values, onChange }),
      h(Named, {
        values,
        onChange,
        name: "counting",
        legend: "Counting",
        among: Object.keys(COUNTING),
        help: COUNTING,
      }),
      h(Match, { values, onChange, seats: places.length + 1 }),
      byLink &&
        h(Switch, {
          label: "Less waiting",
          help: QUICK,
          on: quick,
          onChange: (quick) => onChange({ quick }),
        }),
      !alone &&
        h(Switch, {
          label: "Allow hints",
          help: "Anyone may ask the coach, and all are told.",
          on: hints,
          onChange: (hints) => onChange({ hints }),
        }),
    ),
  );
}

const StyledSetUp = withStyles(SetUp);

export default () => h(StyledSetUp, { first: () => planOf("two-player", GUEST) });

/** The same sheet, open at the last such table that was laid. */
export const MoreGames = () =>
  h(StyledSetUp, { first: () => recall("plan", planOf("three-player", "computer")) });

/** A new table: which game, who sits where, and on what terms. */

import { post } from "../api.js";
import { RACES, RACES_BY_TITLE } from "../game/kinds.js";
import { today } from "../lib/calendar.js";
import { settings } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";
import { useLoaded } from "../study/parts/load.js";
import { Length, Match, Named } from "../table/pickers.js";
import { OneOf, Switch } from "../ui/options.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Form, NameField } from "./form.js";
import { sitDown } from "./going.js";
import { List, Row } from "./rows.js";
import { GUEST, SeatPicker } from "./seating.js";
import { withStyles } from "./styles.js";
import { fetchGames } from "./watch.js";
import { COUNTING } from "./words.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Settings } from "../lib/settings.js" */
/** @import { Taker } from "./seating.js" */

/** @typedef {{kind: string, takers: Taker[]}} Plan with a taker for as many seats as any game has */

const MOST_LISTED = 3;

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

/** @param {Settings & Plan & {match: string, hints: boolean}} chosen */
async function layTable(chosen) {
  const { kind, name, takers, target, counting, match, hints } = chosen;
  const [others, alone] = [takersOf(chosen), isAlone(chosen)];
  const view = await post("/api/games", {
    game: kind,
    seats: ["me", ...others.map(({ who, level }) => (who === "computer" ? level : who))],
    names: [alone ? null : name, ...others.map((one) => (one.who === "me" ? one.name : null))],
    target: RACES[kind].oneLength ? undefined : target,
    counting,
    hints: alone || hints,
    match: match || null,
    await_seed: true,
    date: today(),
  });
  if (takesComputers(kind)) remember("plan", { kind, takers });
  return sitDown(view.id, { name, otherName: takers[0].name });
}

/** @param {{first: () => Plan, children?: ComponentChildren}} props */
function SetUp({ first, children }) {
  const [values, setValues] = useState(() => ({
    ...settings(),
    ...first(),
    match: "",
    hints: false,
  }));
  const onChange = (/** @type {object} */ change) => setValues((old) => ({ ...old, ...change }));
  const { kind, name, takers, hints } = values;
  const { places, help, oneLength } = RACES[kind];
  const [others, alone] = [takersOf(values), isAlone(values)];
  const byLink = others.some(({ who }) => who === "invite");

  return h(
    "div",
    { class: "study invite" },
    children,
    h(
      Form,
      { action: byLink ? "Make the link" : "Start the game", onSend: () => layTable(values) },
      h(OneOf, {
        legend: "Cribbage",
        among: RACES_BY_TITLE,
        value: kind,
        onChange: (kind) => onChange({ kind }),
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
      h(Match, { values, onChange }),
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

/** Such games as are still going. The sheet is whole without them. */
function Unfinished() {
  const { value = [] } = useLoaded("games", fetchGames);
  const going = value.filter(({ game, over }) => !over && game !== "two-player" && game in RACES);
  const rows = going.slice(0, MOST_LISTED).map((game) => h(Row, { key: game.id, game }));
  return going.length ? h(List, { title: "Carry on" }, rows) : null;
}

/** The same sheet, open at the last such table that was laid. */
export const MoreGames = () =>
  h(
    StyledSetUp,
    { first: () => recall("plan", planOf("three-player", "computer")) },
    h(Unfinished, null),
  );

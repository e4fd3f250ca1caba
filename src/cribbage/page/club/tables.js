/** One round's tables. A tap on the winner's name begins a result. */

import { classes } from "../lib/classes.js";
import { Button } from "../study/parts/button.js";
import { dotted } from "../study/parts/words.js";
import { Icon } from "../ui/icon.js";
import { named } from "../ui/name.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Empty, Field } from "./frame.js";
import { isDone, roundInPlay } from "./games.js";
import { PaperCards } from "./paper-card.js";
import { goTo, toTheTop } from "./places.js";
import { ResultForm, ToCheck } from "./result.js";
import { DOUBLE_SKUNK_LINE, GAME_HOLE, matching, namesText, roundName } from "./words.js";

/** @import { ClubGame, ClubRound, NightView } from "../wire.js" */
/** @import { NightProps } from "./night.js" */

const TABLES_AT_A_GLANCE = 12;

/** @param {NightProps} props */
export function Tables(props) {
  const { night, place, open } = props;
  const [chosen, choose] = useState(() => roundInPlay(night)?.number ?? 1);
  const [typed, setTyped] = useState("");
  const round = night.rounds[chosen - 1] ?? night.rounds.at(-1);
  if (!round) return h(Empty, null, "Check people in under Players, and then draw the seats.");
  const [fits, next] = [matching(typed), night.rounds[round.number]];
  const games = round.games.filter(
    ({ table, players }) => `${table}` === typed || players.some((one) => fits(night.names[one])),
  );

  /** @param {ClubGame} game @param {string} winner */
  function onPick({ table, players }, winner) {
    const about = { number: round.number, players, winner };
    open(`${roundName(round)}, table ${table}`, (props) => h(ResultForm, { ...props, ...about }));
  }

  function onward() {
    if (next) choose(next.number);
    else goTo([...place, "standings"], true);
    toTheTop();
  }

  const done = round.games.filter(({ result }) => result).length;
  const progress = done ? `${done} of ${round.games.length} in` : "Tap each winner";
  const queries = night.rounds.flatMap((x) => x.games).filter((x) => x.accounts).length;
  const check = () => open("To check", (props) => h(ToCheck, props));
  const cards = () => open("Paper cards", (props) => h(PaperCards, props));
  return [
    h(Rounds, { rounds: night.rounds, chosen: round.number, choose }),
    h(
      "div",
      { class: "apart" },
      h("h2", null, roundName(round)),
      queries > 0
        ? h(Button, { look: "primary", onClick: check }, `${queries} to check`)
        : h("p", { class: "soft", role: "status" }, progress),
    ),
    round.games.length > TABLES_AT_A_GLANCE &&
      h(Field, { label: "Find a name or a table", value: typed, onChange: setTyped }),
    h(
      "ul",
      { class: "club-tables" },
      games.map((game) => h(Table, { key: game.table, night, game, onPick })),
    ),
    h(SittingOut, { night, round }),
    isDone(round) &&
      h(
        Button,
        { look: "primary", onClick: onward },
        next ? `On to ${next.make_up ? "the make-up game" : `game ${next.number}`}` : "Standings",
      ),
    h(Button, { icon: "cards", onClick: cards }, "Enter paper cards"),
  ];
}

/** @param {{rounds: ClubRound[], chosen: number, choose: (number: number) => void}} props */
function Rounds({ rounds, chosen, choose }) {
  const current = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    current.current?.scrollIntoView({ inline: "center", block: "nearest" });
  }, [chosen]);
  const buttons = rounds.map((round) => {
    const queried = round.games.some(({ accounts }) => accounts);
    const state = queried ? "to check" : isDone(round) && "all in";
    return h(
      "button",
      {
        type: "button",
        ref: round.number === chosen ? current : undefined,
        class: classes(queried ? "queried" : isDone(round) && "done"),
        "aria-label": [roundName(round), state].filter(Boolean).join(", "),
        "aria-pressed": round.number === chosen,
        onClick: () => choose(round.number),
      },
      round.make_up ? `Make-up ${round.number}` : round.number,
      queried ? "?" : isDone(round) && h(Icon, { name: "check" }),
    );
  });
  return h("div", { class: "rounds", role: "group", "aria-label": "Games" }, buttons);
}

/** @param {{night: NightView, game: ClubGame, onPick: (game: ClubGame, winner: string) => void}} props */
function Table({ night, game, onPick }) {
  const { table, players, result, accounts } = game;
  const query = accounts && (result ? "These disagree" : "To confirm");
  const skunk = result && result.score <= DOUBLE_SKUNK_LINE ? "Double skunk" : "Skunk";
  const notes = dotted([game.skunk && skunk, game.corrected && "Corrected", query]);
  const seats = players.map((player) => {
    const won = result?.winner === player;
    return h(
      "button",
      { type: "button", class: classes(won && "won"), onClick: () => onPick(game, player) },
      named(night.names[player]),
      result && [" ", h("b", null, won ? GAME_HOLE : result.score)],
    );
  });
  return h(
    "li",
    { class: classes(result && "played", accounts && "queried") },
    h("span", { class: "number" }, h("span", { class: "visually-hidden" }, "Table "), table),
    seats,
    notes.length > 0 && h("small", null, notes),
  );
}

/** @param {{night: NightView, round: ClubRound}} props */
const SittingOut = ({ night, round }) =>
  round.out.map((player) =>
    h(
      "p",
      { class: "sitting-out" },
      h("b", null, namesText(night, [player])),
      round.byes.includes(player)
        ? " sits out, and has a bye."
        : " sits out, and plays at the end.",
    ),
  );

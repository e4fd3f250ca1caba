/** A game's result: who won, and the loser's hole in two taps. */

import { Button } from "../study/parts/button.js";
import { named } from "../ui/name.js";
import { OneOf } from "../ui/options.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { enter } from "./outbox.js";
import { GAME_HOLE, resultText, roundName, sourceText } from "./words.js";

/** @import { ClubGame, ClubRound, GameResult, NightView } from "../wire.js" */
/** @import { NightProps } from "./night.js" */

const LAST_HOLE = GAME_HOLE - 1;
const TENS = Array.from({ length: LAST_HOLE / 10 + 1 }, (_, at) => LAST_HOLE - 10 * at);
const UNITS = Array.from({ length: 10 }, (_, at) => at);

/** @param {{night: NightView, players: string[], winner: string, onDone: (result: GameResult) => void}} props */
export function HolePad({ night, players, winner: first, onDone }) {
  const [winner, setWinner] = useState(first);
  const [tens, setTens] = useState(/** @type {number | null} */ (null));
  const loser = players[0] === winner ? players[1] : players[0];
  const finish = (/** @type {number} */ score) => onDone({ winner, loser, score });
  /** @type {[string, string][]} */
  const among = players.map((player) => [player, night.names[player]]);
  const tensKeys = TENS.map((ten) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        "aria-pressed": ten === LAST_HOLE ? undefined : ten === tens,
        onClick: () => (ten === LAST_HOLE ? finish(ten) : setTens(ten)),
      },
      ten === LAST_HOLE ? ten : ten ? `${ten}s` : "0–9",
    ),
  );
  // Both sets of keys are always there, so that none appears under a finger.
  const holeKeys = UNITS.map((unit) => {
    const hole = (tens ?? 0) + unit;
    const words = tens === null ? `_${unit}` : hole;
    return h(Button, { disabled: tens === null, onClick: () => finish(hole) }, words);
  });
  return [
    h(OneOf, { legend: "Winner", among, value: winner, onChange: (one) => setWinner(String(one)) }),
    h("p", { class: "lede" }, "Where did ", named(night.names[loser]), " finish?"),
    h("div", { class: "holes", role: "group", "aria-label": "Tens" }, tensKeys),
    h("div", { class: "holes exact", role: "group", "aria-label": "Hole" }, holeKeys),
  ];
}

/** @param {NightProps} props @param {number} round @param {ClubGame | undefined} game as it was shown @param {GameResult} result */
const enterResult = ({ path, id }, round, game, result) =>
  enter(path, { type: "result", night: id, round, ...result, corrects: Boolean(game?.result) });

/** @param {NightProps & {number: number, players: string[], winner: string}} props */
export function ResultForm(props) {
  const { path, id, night, number, players, winner, close } = props;
  // As it was when the sheet opened: a result that comes in meanwhile is not hers to correct unseen.
  const [game] = useState(() =>
    night.rounds[number - 1]?.games.find((one) => one.players.every((x) => players.includes(x))),
  );
  /** @param {GameResult} result */
  function onDone(result) {
    enterResult(props, number, game, result);
    close();
  }
  function withdraw() {
    enter(path, { type: "withdrawal", night: id, round: number, players });
    close();
  }
  const before = game?.result;
  return [
    game?.accounts
      ? h(Question, { ...props, round: night.rounds[number - 1], game, onSettled: close })
      : before && h("p", { class: "inset" }, "Entered: ", resultText(night, before), "."),
    h(HolePad, { night, players, winner: before?.winner ?? winner, onDone }),
    (before || game?.accounts) && h(Button, { onClick: withdraw }, "Take this result out"),
  ];
}

/** @param {NightProps} props */
export function ToCheck(props) {
  const any = props.night.rounds.some(({ games }) => games.some(({ accounts }) => accounts));
  return any ? h(Questions, props) : h("p", { role: "status" }, "There is nothing left to check.");
}

/** Results that disagree, or wait to be confirmed. @param {NightProps & {of?: string}} props `of` one player's games alone */
export const Questions = (props) =>
  props.night.rounds.flatMap((round) =>
    round.games
      .filter(({ accounts, players }) => accounts && (!props.of || players.includes(props.of)))
      .map((game) => h(Question, { ...props, key: `${round.number} ${game.table}`, round, game })),
  );

/** @param {NightProps & {round: ClubRound, game: ClubGame, onSettled?: () => void}} props */
function Question(props) {
  const { night, round, game, onSettled } = props;
  const [title, verb] = game.result ? ["which is right?", "Use"] : ["to confirm", "Confirm"];
  const accounts = game.accounts?.map((account) => {
    function onClick() {
      enterResult(props, round.number, game, account.result);
      onSettled?.();
    }
    const source = h("small", { class: "help" }, sourceText(night, account));
    return h(
      "div",
      { class: "apart" },
      h("p", null, resultText(night, account.result), source),
      // The next question takes this one's place.
      h("button", { type: "button", class: "button", "data-guarded": true, onClick }, verb),
    );
  });
  const heading = h("h3", null, `${roundName(round)}, table ${game.table}: ${title}`);
  return h("section", { class: "club-question flow" }, heading, accounts);
}

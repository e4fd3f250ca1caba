/** A player's own night: where she sits next, and the way to send her result. */

import { address } from "../lib/addresses.js";
import { recallFor, rememberFor } from "../lib/storage.js";
import { beginClubGame, clubGameScores } from "../pegboard/club-game.js";
import { Button } from "../study/parts/button.js";
import { named } from "../ui/name.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Empty } from "./frame.js";
import { linesOf, playersOf, roundInPlay } from "./games.js";
import { enter } from "./outbox.js";
import { hrefOf } from "./places.js";
import { HolePad } from "./result.js";
import { GAME_HOLE, resultText, roundName } from "./words.js";

/** @import { GameResult, NightView } from "../wire.js" */
/** @import { Line } from "./games.js" */

/**
 * @typedef {object} Props
 * @property {string} path the link's
 * @property {string[]} place
 * @property {NightView} night
 * @property {string} me
 * @property {(player: string) => void} setMe
 * @property {import("./sheets.js").Open<unknown>} open
 * @property {() => void} close
 */

const UNCONFIRMED = "It counts once your opponent or the organiser confirms it.";
const FINISHED = "The night is finished. Only the organiser can enter a result now.";

/** @param {string} token @returns {[string, (player: string) => void]} */
export function useMe(token) {
  const [me, setMe] = useState(() => recallFor("club-me", token, ""));
  /** @param {string} player */
  function choose(player) {
    rememberFor("club-me", token, player || null);
    setMe(player);
  }
  return [me, choose];
}

/** @param {Props} props */
export function MyTable(props) {
  const { night, me, setMe } = props;
  if (!night.rounds.length) return h(Empty, null, "The seats have not been drawn yet.");
  const lines = linesOf(night, me);
  if (!lines.length) {
    const names = playersOf(night).map((player) =>
      h(Button, { onClick: () => setMe(player) }, named(night.names[player])),
    );
    return [h("h2", null, "Who are you?"), h("div", { class: "name-grid" }, names)];
  }
  const isSettled = (/** @type {Line} */ { game }) => game?.result || sentBy(game, me);
  const last = lines.findLast(isSettled)?.round.number ?? 0;
  // A game that nobody sent in is passed over once the room is two games further on.
  const from = Math.max(last + 1, roundInPlay(night).number - 1);
  const next = lines.find(({ round, game }) => game && round.number >= from);
  const pending = lines.filter(({ game }) => game?.accounts && !game.result);
  const { finished } = night.heading;
  const shown = finished ? [] : lines.filter((x) => x === next || pending.includes(x));
  const sitsOut = !finished && next && lines.find((x) => !x.game && x.round.number >= from);
  return [
    h(
      "div",
      { class: "apart" },
      h("h2", null, named(night.names[me])),
      h(Button, { onClick: () => setMe("") }, "Not me"),
    ),
    finished && h("p", { class: "inset" }, FINISHED),
    sitsOut &&
      sitsOut.round.number < next.round.number &&
      h("p", { class: "warning" }, `You sit out game ${sitsOut.round.number}.`),
    shown.map((line) => h(Game, { ...props, key: line.round.number, line })),
    h("ol", { class: "paper my-games" }, lines.map(lineOnCard(night, me))),
  ];
}

/** @param {Line["game"]} game @param {string} player */
const sentBy = (game, player) => game?.accounts?.find((one) => one.player === player)?.result;

/** @param {NightView} night @param {string} me @returns {(line: Line) => import("../vendor/preact.js").ComponentChild} */
const lineOnCard =
  (night, me) =>
  ({ round, game, opponent }) => {
    const result = game?.result;
    const outcome =
      result && `${result.winner === me ? "Won" : "Lost"} ${GAME_HOLE}–${result.score}`;
    return h(
      "li",
      null,
      h("span", { class: "soft" }, round.number),
      h("span", null, game ? named(night.names[opponent]) : "You sit out"),
      h("b", null, outcome || (game ? `Table ${game.table}` : round.byes.includes(me) && "Bye")),
    );
  };

/** @param {Props & {line: Line}} props */
function Game({ path, place, night, me, open, close, line: { round, game, opponent } }) {
  const players = [me, opponent];
  const pegId = `${night.heading.night}-${round.number}-${opponent}`.slice(-40);
  const [mine, theirs, pegged] = [sentBy(game, me), sentBy(game, opponent), clubGameScores(pegId)];

  /** @param {GameResult} result */
  function send(result) {
    enter(path, {
      type: "report",
      night: night.heading.night,
      round: round.number,
      player: me,
      ...result,
    });
    close();
  }
  const type = () =>
    open(roundName(round), () => h(HolePad, { night, players, winner: me, onDone: send }));
  function peg() {
    const names = players.map((player) => night.names[player]);
    beginClubGame(pegId, names, address("/club") + hrefOf(place));
    location.assign(address("/pegboard"));
  }

  /** @param {string} before @param {GameResult} result @param {string} [action] */
  const offer = (before, result, action) => [
    h("p", null, before, resultText(night, result), "."),
    action && h(Button, { look: "primary", onClick: () => send(result) }, action),
  ];
  function state() {
    const agree = JSON.stringify(mine) === JSON.stringify(theirs);
    if (theirs && !agree) return offer("Your opponent says that ", theirs, "That is right");
    if (mine) return [offer("You sent: ", mine), h("p", null, UNCONFIRMED)];
    if (!pegged) return null;
    const [winner, loser] = pegged[0] > pegged[1] ? players : [opponent, me];
    return offer("On the pegboard, ", { winner, loser, score: Math.min(...pegged) }, "Send that");
  }

  const said = state();
  return h(
    "section",
    { class: "my-table flow" },
    h(
      "div",
      null,
      h("p", { class: "eyebrow" }, roundName(round)),
      h("h3", null, `Table ${game?.table}`),
      h("p", { class: "lede" }, "against ", named(night.names[opponent])),
    ),
    said,
    h(
      Button,
      { look: said ? undefined : "primary", onClick: type },
      said ? "Send another result" : "Send the result",
    ),
    !said && h(Button, { onClick: peg }, "Peg this game"),
  );
}

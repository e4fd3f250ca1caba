/** The list of finished games, newest first, each of which opens its review. */

import { get } from "../../api.js";
import { capitalised } from "../../lib/words.js";
import { Icon } from "../../ui/icon.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { useTask } from "../parts/task.js";
import { day, dotted, isOfPeople, labelsOf } from "../parts/words.js";
import { PeggedRow, PeggedTallies } from "./pegged.js";

/** @import { Result } from "../../pegboard/tally.js" */
/** @import { Controls } from "../../table/types.js" */
/** @import { HistoryPage, PastGame } from "../../wire.js" */

const SKUNKS = ["", "Skunk", "Double skunk"];
const PEGGED_AT_ONCE = 50;

/** The list is closed while a review is on show, so the player's place in it is kept here. */
let bookmark = { id: "", listed: 0 };

/** @param {string} id */
const rowOf = (id) => `past-game-${id}`;

/** @param {{newest: HistoryPage, results: Result[], table: Controls}} props */
export function PastGames({ newest, results, table }) {
  const [{ games, next }, setListed] = useState(newest);
  const [peggedListed, listPegged] = useState(PEGGED_AT_ONCE);
  const pegged = results.filter((one) => one.type === "game").reverse();
  const task = useTask();
  useEffect(() => {
    if (next !== null && games.length < bookmark.listed) return void task.run(showOlder);
    const row = document.getElementById(rowOf(bookmark.id));
    row?.focus();
    row?.scrollIntoView({ block: "center" });
    bookmark = { id: "", listed: 0 };
  }, [games]);

  /** @param {PastGame} game */
  function open({ id, game }) {
    bookmark = { id, listed: games.length };
    table.open("review", { id, game, over: true });
  }

  async function showOlder() {
    listPegged(peggedListed + PEGGED_AT_ONCE);
    if (next === null) return;
    /** @type {HistoryPage} */
    const older = await get(`/api/history?offset=${next}`);
    setListed({ ...older, games: [...games, ...older.games] });
  }

  const rows = [
    ...games.map((game) => ({ date: game.date, row: h(Row, { game, onClick: () => open(game) }) })),
    ...pegged.slice(0, peggedListed).map((game) => ({
      date: game.ended.slice(0, 10),
      row: h(PeggedRow, { key: game.id, game }),
    })),
  ];
  const dates = [...new Set(rows.map(({ date }) => date))];
  const days = dates
    .sort((one, other) => (other ?? "").localeCompare(one ?? ""))
    .map((date) =>
      h(
        "section",
        null,
        h("h3", { class: "eyebrow" }, day(date)),
        rows.filter((one) => one.date === date).map(({ row }) => row),
      ),
    );
  return h(
    "div",
    { class: "flow past-games" },
    h(PeggedTallies, { results }),
    days,
    (next !== null || pegged.length > peggedListed) &&
      h(Button, { onClick: () => task.run(showOlder) }, "Show older games"),
    task.problem,
  );
}

/** With three or four, a game can be lost by someone else's resigning. @param {PastGame} game */
function whoResigned({ resigned_by_you, result }) {
  if (resigned_by_you) return "You resigned";
  return result === "won" ? "They resigned" : "Another player resigned";
}

/** @param {{game: PastGame, onClick: () => void}} props */
function Row({ game, onClick }) {
  const playedOut = game.group === "played-out";
  const [opponent, ...labels] = labelsOf(
    { ...game, assisted: game.group === "assisted", played_out: playedOut },
    { person: isOfPeople(game.group) ? game.level : null, shared: game.group === "pass-and-play" },
  );
  const resigned = game.resigned && whoResigned(game);
  const isOut = Math.max(...game.scores) === game.target;
  const stopped = !game.result && !playedOut && (isOut ? "Part of a game" : "Unfinished");
  const notes = [
    game.target && `To ${game.target}`,
    stopped,
    resigned,
    SKUNKS[game.skunks],
    ...labels,
  ];
  return h(
    "button",
    { type: "button", id: rowOf(game.id), class: "past-game", onClick },
    h("span", { class: `outcome ${game.result}` }, capitalised(game.result ?? "part")),
    h("span", null, opponent, h("small", null, dotted(notes))),
    h("b", null, game.scores.join("–")),
    h(Icon, { name: "forward" }),
  );
}

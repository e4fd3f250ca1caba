/** The list of finished games, newest first, each of which opens its review. */

import { get } from "../../lib/api.js";
import { capitalised } from "../../lib/words.js";
import { Icon } from "../../ui/icon.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { useTask } from "../parts/task.js";
import { day, labelsOf } from "../parts/words.js";

/** @import { Controls } from "../../table/types.js" */
/** @import { HistoryPage, PastGame } from "../types.js" */

const SKUNKS = ["", "Skunk", "Double skunk"];

/** @param {{newest: HistoryPage, table: Controls}} props */
export function PastGames({ newest, table }) {
  const [{ games, next }, setListed] = useState(newest);
  const task = useTask();

  async function showOlder() {
    /** @type {HistoryPage} */
    const older = await get(`/api/history?offset=${next}`);
    setListed({ ...older, games: [...games, ...older.games] });
  }

  const days = [...new Set(games.map((game) => game.date))].map((date) =>
    h(
      "section",
      null,
      h("h3", { class: "eyebrow" }, day(date)),
      games.filter((game) => game.date === date).map((game) => h(Row, { game, table })),
    ),
  );
  return h(
    "div",
    { class: "flow past-games" },
    days,
    next !== null && h(Button, { onClick: () => task.run(showOlder) }, "Show older games"),
    task.problem,
  );
}

/** @param {{game: PastGame, table: Controls}} props */
function Row({ game, table }) {
  const onClick = () => table.open("review", { id: game.id, game: game.game });
  const [opponent, ...labels] = labelsOf({ ...game, assisted: game.group === "assisted" });
  const notes = [game.target === 61 && "To 61", SKUNKS[game.skunks], ...labels].filter(Boolean);
  return h(
    "button",
    { type: "button", class: "past-game", onClick },
    h("span", { class: `outcome ${game.result}` }, capitalised(game.result)),
    h("span", null, opponent, h("small", null, notes.join(" · "))),
    h("b", null, game.scores.join("–")),
    h(Icon, { name: "forward" }),
  );
}

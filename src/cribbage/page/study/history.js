/** A player's finished games, and what they add up to. */

import { get } from "../api.js";
import { serverless } from "../lib/addresses.js";
import { exchangeResults, useResults } from "../pegboard/results.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Archive } from "./history/archive.js";
import { OnlyHere } from "./history/only-here.js";
import { PastGames } from "./history/past-games.js";
import { StatisticsPage } from "./history/statistics.js";
import { Tally } from "./history/tally.js";
import { Finding } from "./parts/finding.js";
import { Failure, useLoaded, Waiting } from "./parts/load.js";
import { styled } from "./parts/panel.js";
import { Tabs } from "./parts/tabs.js";

/** @import { PanelProps } from "./parts/panel.js" */
/** @import { HistoryPage } from "../wire.js" */

export default styled(History, new URL("./history/history.css", import.meta.url));

const PAGES = { games: "Games", statistics: "Statistics", archive: "Manage" };
const PARTIAL = "The server cannot be reached, so these are only the games played on this device.";

const RESULTS_MS = 2000;

/** The list waits only a moment for the pegboard's results, which join it when they come. @param {string} path */
async function withResults(path) {
  const exchanged = exchangeResults();
  const games = await get(path);
  await Promise.race([exchanged, new Promise((goOn) => setTimeout(goOn, RESULTS_MS))]);
  return games;
}

/** @param {PanelProps} props */
function History({ game, table }) {
  const [page, setPage] = useState("games");
  const loaded = useLoaded("/api/history", withResults);
  const { results } = useResults();
  /** @type {(HistoryPage & {partial?: true, only_here?: string[]}) | undefined} */
  const newest = loaded.value;

  function body() {
    if (!newest) return h(Waiting, { loaded, words: "Finding your games…" });
    const total = newest.total + results.length;
    if (page === "archive") return h(Archive, { total, onChange: loaded.reload });
    if (!total) return !newest.only_here?.length && h(NoGames, null);
    if (page === "games")
      return [
        !serverless && !newest.partial && h(Tally, null),
        h(PastGames, { key: newest, newest, results, table }),
      ];
    return h(StatisticsPage, { game, table });
  }

  return h(
    "div",
    { class: "study history flow" },
    h(Tabs, { legend: "Show", among: Object.entries(PAGES), value: page, onChange: setPage }),
    newest && h(Failure, { loaded }),
    newest?.partial && h("p", { class: "inset", role: "status" }, PARTIAL),
    h(OnlyHere, { ids: newest?.only_here, onChange: loaded.reload }),
    body(),
  );
}

function NoGames() {
  return h(
    Finding,
    { tone: "plain", icon: "cards", title: "No finished games yet" },
    "Each game you finish is kept here, ready for its review. To bring games from another " +
      `device, ${serverless ? "" : "choose More, then Your devices, or "}load a file under Manage.`,
  );
}

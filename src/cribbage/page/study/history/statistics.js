/** What a player's games add up to. Each group of games is kept apart. */

import { titleOf } from "../../game/kinds.js";
import { Icon } from "../../ui/icon.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Failure, useLoaded, Waiting } from "../parts/load.js";
import { plural } from "../parts/words.js";
import { Bests } from "./bests.js";
import { ErrorChart } from "./error-chart.js";
import { RaceFigures, SolitaireFigures } from "./figures.js";

/** @import { Kind } from "../../game/types.js" */
/** @import { Controls } from "../../table/types.js" */
/** @import { Statistics } from "../../wire.js" */

const POLL_MS = 500;
const GROUPS = {
  regular: "unassisted",
  people: "against people",
  "pass-and-play": "pass and play",
  assisted: "with hints or undo",
  chosen: "chosen shuffles",
  typed: "loaded without proof",
};

/** @param {{game: Kind, table: Controls}} props */
export function StatisticsPage({ game, table }) {
  const loaded = useLoaded("/api/statistics");
  /** @type {Statistics | undefined} */
  const statistics = loaded.value;
  const [chosen, choose] = useState("");
  // The server reviews a long history a little at a time, and only when asked.
  useEffect(() => {
    if (!statistics?.pending) return;
    const timer = setTimeout(loaded.reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [statistics]);
  if (!statistics) return h(Waiting, { loaded, words: "Adding up…" });

  const sets = setsOf(statistics);
  const shown =
    sets.find((set) => set.name === chosen) ?? sets.find((set) => set.game === game) ?? sets[0];
  if (!shown) return h("p", null, "There is nothing to add up yet.");
  const experts = shown.game === "two-player" ? statistics.experts : null;
  const measured = experts && ["regular", "people"].includes(shown.group);
  const strength = measured ? statistics.strength : null;
  const onChange = (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
    choose(event.currentTarget.value);
  return h(
    "div",
    { class: "flow roomy" },
    h(
      "div",
      { class: "which-games" },
      h(
        "select",
        { class: "field", "aria-label": "Which games", value: shown.name, onChange },
        sets.map(({ name }) => h("option", null, name)),
      ),
      h(Icon, { name: "forward" }),
    ),
    shown.alone
      ? h(SolitaireFigures, shown.figures)
      : h(RaceFigures, { ...shown.figures, group: shown.group, experts, strength, table }),
    h(ErrorChart, { errors: shown.figures.errors }),
    h(Bests, shown.figures),
    statistics.pending > 0 &&
      h("p", { class: "soft" }, `Still going over ${plural(statistics.pending, "game")}…`),
    h(Failure, { loaded }),
  );
}

/** Each game and group that has been played. @param {Statistics} statistics */
function setsOf(statistics) {
  return statistics.kinds.flatMap(({ game, alone, groups }) =>
    Object.entries(GROUPS).flatMap(([group, words]) => {
      const figures = groups[group];
      return figures ? [{ game, alone, group, name: `${titleOf(game)}, ${words}`, figures }] : [];
    }),
  );
}

/** Board position: the par holes street by street, and a chart of when to press and to defend. */

import { get } from "../api.js";
import { changeSettings, useSettings } from "../lib/settings.js";
import { capitalised } from "../lib/words.js";
import { OneOf, Switch } from "../ui/options.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { ParChart } from "./board-position/chart.js";
import { useLoaded, Waiting } from "./parts/load.js";
import { styled } from "./parts/panel.js";
import { TableOf } from "./parts/table-of.js";

/** @import { ParHole } from "../wire.js" */

export const BoardPosition = styled(Lesson, new URL("./board-position/chart.css", import.meta.url));

/** @param {string} query */
const load = (query) => Promise.all([get(`/api/par${query}`), get(`/api/par/chart${query}`)]);

/** @param {{target: number}} props */
function Lesson({ target }) {
  const loaded = useLoaded(`?target=${target}`, load);
  const [seat, setSeat] = useState("dealer");
  const { parHoles } = useSettings();
  if (!loaded.value) return h(Waiting, { loaded, words: "Drawing the chart…" });
  const [{ holes }, { zones }] = loaded.value;
  return [
    h(
      "p",
      null,
      "Two deals bring a player about 26 holes. Begin a deal on a par hole, and average cards " +
        "just get you home in time.",
    ),
    h(Streets, { holes }),
    h(
      "p",
      null,
      "When you are near par, ",
      h("b", null, "press"),
      ": keep the bigger hand, and take every peg. When your opponent is, ",
      h("b", null, "defend"),
      ": starve their crib, and pass up a pair that they could make three of.",
    ),
    h(OneOf, {
      legend: "As a deal begins",
      among: Object.entries({ dealer: "You deal", pone: "They deal" }),
      value: seat,
      onChange: (chosen) => setSeat(String(chosen)),
    }),
    h(ParChart, { zones, target, dealer: seat === "dealer" }),
    h(Switch, {
      label: "Ring par holes on the board",
      help: "Each player’s holes to reach by the end of the deal.",
      on: parHoles,
      onChange: (on) => changeSettings({ parHoles: on }),
    }),
  ];
}

/** @param {{holes: ParHole[]}} props */
function Streets({ holes }) {
  /** @param {string} street @param {boolean} dealer */
  const on = (street, dealer) =>
    holes
      .filter((par) => par.street === street && par.dealer === dealer)
      .map((par) => par.hole)
      .join(" and ") || "–";
  const rows = [...new Set(holes.map((par) => par.street))].map((street) => [
    capitalised(street),
    on(street, true),
    on(street, false),
  ]);
  return h(TableOf, { head: ["Street", "As dealer", "As pone"], rows });
}

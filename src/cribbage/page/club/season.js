/** A season's table. */

import { serverless } from "../lib/addresses.js";
import { Button } from "../study/parts/button.js";
import { Download } from "../study/parts/download.js";
import { plural } from "../study/parts/words.js";
import { h } from "../vendor/preact.js";
import { Empty, Frame } from "./frame.js";
import { SharedLink } from "./links.js";
import { useLive } from "./live.js";
import { hrefOf } from "./places.js";
import { useClubSheet } from "./sheets.js";
import { Ranking } from "./standings.js";
import { cardText } from "./words.js";

/** @import { SeasonView } from "../wire.js" */

/** @param {{club: string, name: string}} props */
export function Season({ club, name }) {
  const [path, query] = [`/api/clubs/${club}`, `?name=${encodeURIComponent(name)}`];
  /** @type {import("./live.js").Live<SeasonView>} */
  const live = useLive(`${path}/season${query}`, "season");
  const { open, drawn } = useClubSheet();
  const season = live.view;
  const share = () =>
    open("The season’s link", () => h(SharedLink, { path, kind: "season", subject: name }));
  return h(
    Frame,
    { title: season?.club ?? "Club night", back: [hrefOf([club]), "The club"], live, club },
    season && h(SeasonTable, { season, csv: `${path}/season/export${query}` }),
    !serverless && h(Button, { icon: "share", onClick: share }, "Share a link to read"),
    drawn(null),
  );
}

/** @param {{season: SeasonView, csv: string}} props `csv` is the path of its spreadsheet */
export function SeasonTable({ season: { club, name, nights, table }, csv }) {
  const rows = table.map((row) => ({
    ...row,
    figure: String(row.points),
    notes: [plural(row.nights, "night"), `best ${cardText(row.best)}`],
  }));
  const marks = new Set(nights.map(({ mark }) => mark));
  const enough = marks.size > 1 ? "that reaches its night’s mark" : `of ${nights[0].mark} or more`;
  return [
    h(
      "div",
      { class: "apart" },
      h("h2", null, "Season ", h("bdi", null, name)),
      h("p", { class: "soft" }, plural(nights.length, "night")),
    ),
    rows.length
      ? h(Ranking, { heading: "Points", rows })
      : h(Empty, null, "No member has a card yet."),
    h("p", { class: "soft" }, `A card ${enough} adds its game points. Guests are left out.`),
    rows.length > 0 && h(Download, { path: csv, name: `${club} ${name}.csv`, what: "it as CSV" }),
  ];
}

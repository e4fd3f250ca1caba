/** A night, for its organiser or her deputy. */

import { serverless } from "../lib/addresses.js";
import { Button, DeleteButton } from "../study/parts/button.js";
import { Download } from "../study/parts/download.js";
import { menu, row } from "../ui/menu.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { CheckIn } from "./check-in.js";
import { Frame, TabBar } from "./frame.js";
import { Knockout } from "./knockout.js";
import { SharedLink } from "./links.js";
import { useLive, useNews } from "./live.js";
import { NightLog } from "./log.js";
import { NightForm } from "./night-form.js";
import { enter, entriesFor, outboxNews } from "./outbox.js";
import { nightWith } from "./pending.js";
import { goTo, hrefOf } from "./places.js";
import { Printable } from "./print.js";
import { Reseat, SeatsAction } from "./seats.js";
import { useClubSheet } from "./sheets.js";
import { Standings } from "./standings.js";
import { Tables } from "./tables.js";
import { Television } from "./television.js";
import { dayOf } from "./words.js";

/** @import { NightEntry, NightView } from "../wire.js" */

/**
 * @typedef {object} NightProps
 * @property {string} club its id
 * @property {string} path the club's
 * @property {string} id the night's
 * @property {string[]} place
 * @property {NightView} night
 * @property {import("./sheets.js").Open<NightProps>} open
 * @property {() => void} close
 */

/** @type {Parameters<typeof TabBar>[0]["among"]} */
const TABS = [
  ["players", "Players", "people"],
  ["tables", "Tables", "cards"],
  ["standings", "Standings", "chart"],
  ["knockout", "Knockout", "flag"],
];

/** @param {NightView} night */
function firstTab({ rounds, knockout, heading }) {
  if (knockout) return "knockout";
  if (heading.finished) return "standings";
  return rounds.length ? "tables" : "players";
}

/** @param {{club: string, id: string, tab?: string}} props */
export function Night({ club, id, tab: named }) {
  const [path, place] = [`/api/clubs/${club}`, [club, "night", id]];
  /** @type {import("./live.js").Live<NightView>} */
  const live = useLive(`${path}/nights/${id}`, "night");
  useNews(outboxNews, "change");
  /** @type {ReturnType<typeof useClubSheet<NightProps>>} */
  const { open, close, drawn } = useClubSheet();
  // The tab that it opens on is chosen once, so that another phone's entry does not turn it.
  const [opening] = useState({ tab: "" });
  const back = /** @type {[string, string]} */ ([hrefOf([club]), "The club"]);
  if (!live.view) return h(Frame, { title: "Club night", back, live, club });

  const night = nightWith(live.view, entriesFor(path));
  opening.tab ||= firstTab(night);
  const tab = named ?? opening.tab;
  if (tab === "television") return h(Television, { night, place, stale: Boolean(live.error) });
  if (tab === "seating" || tab === "scorecards") return h(Printable, { night, place, what: tab });

  const props = { club, path, id, place, night, open, close };
  const foot = [
    (tab === "players" || tab === "tables") && h(SeatsAction, props),
    h(TabBar, { place, tab, among: TABS }),
  ];
  const onMenu = () => open("This night", (props) => h(NightMenu, props));
  return h(
    Frame,
    { title: night.club, subtitle: dayOf(night.heading.date), back, live, club, onMenu, foot },
    tab === "players" && h(CheckIn, props),
    tab === "tables" && h(Tables, props),
    tab === "standings" && [h(Standings, { night }), h(Finish, props)],
    tab === "knockout" && h(Knockout, props),
    drawn(props),
  );
}

/** @param {NightProps} props @param {Partial<NightEntry>} change */
const amend = ({ path, night }, change) => enter(path, { ...night.heading, ...change });

/** @param {NightProps} props */
function Finish(props) {
  const { heading, rounds, standings } = props.night;
  if (!standings.length) return null;
  const onClick = () => amend(props, { finished: !heading.finished });
  if (heading.finished) {
    const href = hrefOf([props.club, "season", heading.season]);
    return [
      h(Button, { onClick }, "Open the night again"),
      h("a", { class: "button primary", href }, "The season’s table"),
    ];
  }
  const lacking = rounds.flatMap(({ games }) => games).filter(({ result }) => !result).length;
  const warning = `${lacking === 1 ? "1 game has" : `${lacking} games have`} no result yet. `;
  return [
    h(Button, { look: lacking ? undefined : "primary", onClick }, "Finish the night"),
    lacking > 0 &&
      h("p", { class: "soft" }, warning, "On finishing, a make-up game with none becomes a bye."),
  ];
}

/** @param {NightProps} props */
function NightMenu(props) {
  const { club, path, id, place, night, open, close } = props;
  const show = (/** @type {string} */ tab) => () => goTo([...place, tab]);
  const link = () =>
    open("The players’ link", () => h(SharedLink, { path, kind: "night", subject: id }));
  const terms = () =>
    open("Date and scoring", (props) => {
      const onDone = (/** @type {Partial<NightEntry>} */ terms) => amend(props, terms).then(close);
      return h(NightForm, { heading: props.night.heading, action: "Save", onDone });
    });
  const sheet = { path: `${path}/nights/${id}/export`, name: `games ${night.heading.date}.csv` };
  function onDelete() {
    amend(props, { deleted: true });
    goTo([club]);
  }
  const question = "Delete this night, and take it out of the season’s table?";
  return [
    menu(
      !serverless && row("share", "The players’ link", link),
      row("expand", "Show on a television", show("television")),
      night.rounds.length > 0 && [
        row("list", "Print the seating", show("seating")),
        row("cards", "Print scorecards", show("scorecards")),
        row("people", "Draw new seats", () => open("New seats", (props) => h(Reseat, props))),
      ],
      row("book", "The night’s log", () => open("The night’s log", (props) => h(NightLog, props))),
      row("settings", "Date and scoring", terms),
    ),
    night.standings.length > 0 && h(Download, { ...sheet, what: "the games as CSV" }),
    h(DeleteButton, { label: "Delete this night", question, onDelete }),
  ];
}

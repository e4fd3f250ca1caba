/** What a link opens: a night for its players, a season to read, or a deputy's welcome. */

import { post } from "../api.js";
import { address } from "../lib/addresses.js";
import { Button } from "../study/parts/button.js";
import { useTask } from "../study/parts/task.js";
import { h } from "../vendor/preact.js";
import { Empty, Frame, TabBar } from "./frame.js";
import { Bracket } from "./knockout.js";
import { useLive, useNews } from "./live.js";
import { MyTable, useMe } from "./my-table.js";
import { entriesFor, outboxNews } from "./outbox.js";
import { nightWith } from "./pending.js";
import { goTo, hrefOf } from "./places.js";
import { SeasonTable } from "./season.js";
import { useClubSheet } from "./sheets.js";
import { Standings } from "./standings.js";
import { Television } from "./television.js";
import { dayOf } from "./words.js";

/** @type {Parameters<typeof TabBar>[0]["among"]} */
const TABS = [
  ["table", "My table", "cards"],
  ["standings", "Standings", "chart"],
  ["knockout", "Knockout", "flag"],
];

/** @param {{token: string, tab?: string}} props */
export function Linked({ token, tab: named }) {
  const [path, place] = [`/api/links/${encodeURIComponent(token)}`, ["link", token]];
  /** @type {import("./live.js").Live<import("../wire.js").LinkedView>} */
  const live = useLive(path, "link");
  useNews(outboxNews, "change");
  const { open, close, drawn } = useClubSheet();
  const [me, setMe] = useMe(token);
  const { view } = live;
  const back = /** @type {[string, string]} */ ([address("/home"), "Home"]);
  const frame = { title: view?.club ?? "Club night", back, live };
  if (view?.season) {
    return h(Frame, frame, h(SeasonTable, { season: view.season, csv: `${path}/export` }));
  }
  if (!view?.night) return h(Frame, frame, h(Welcome, { path }));

  const night = nightWith(view.night, entriesFor(path));
  const { knockout } = night;
  const tab = named ?? (knockout && !night.rounds.length ? "knockout" : "table");
  if (tab === "television") return h(Television, { night, place, stale: Boolean(live.error) });
  const foot = h(TabBar, { place, tab, among: TABS });
  return h(
    Frame,
    { ...frame, subtitle: dayOf(night.heading.date), foot },
    tab === "table" && h(MyTable, { path, place, night, me, setMe, open, close }),
    tab === "standings" && h(Standings, { night, me }),
    tab === "knockout" &&
      (knockout ? h(Bracket, { night, knockout }) : h(Empty, null, "No knockout has been drawn.")),
    (tab !== "table" || !me) &&
      h("a", { class: "button", href: hrefOf([...place, "television"]) }, "Show on a television"),
    drawn(null),
  );
}

/** Opening a link never takes it up, since a mail app may open it too. @param {{path: string}} props */
function Welcome({ path }) {
  const task = useTask();
  const accept = async () => goTo([(await post(`${path}/deputy`, {})).club], true);
  return [
    h("p", { class: "lede" }, "You are asked to help run this club."),
    h("p", null, "You can then check people in, draw seats and enter results from this phone."),
    h(Button, { look: "primary", onClick: () => task.run(accept) }, "Become a deputy"),
    task.problem,
  ];
}

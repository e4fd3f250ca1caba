/** A club's own screen: tonight, its seasons and its earlier nights. */

import { request } from "../api.js";
import { serverless } from "../lib/addresses.js";
import { evening, today } from "../lib/calendar.js";
import { LONGEST_NAME, submitting } from "../pegboard/setup.js";
import { Button, DeleteButton } from "../study/parts/button.js";
import { Download } from "../study/parts/download.js";
import { Fold } from "../study/parts/sections.js";
import { useTask } from "../study/parts/task.js";
import { plural } from "../study/parts/words.js";
import { menu, row } from "../ui/menu.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Field, Frame } from "./frame.js";
import { SharedLink } from "./links.js";
import { useLive } from "./live.js";
import { NightForm } from "./night-form.js";
import { discard, enter, newId } from "./outbox.js";
import { goTo, hrefOf } from "./places.js";
import { GetReady, Readiness } from "./ready.js";
import { useClubSheet } from "./sheets.js";
import { dayOf } from "./words.js";

/** @import { ClubView, NightEntry } from "../wire.js" */

/** @typedef {{id: string, path: string, club: ClubView, open: import("./sheets.js").Open<ClubProps>, close: () => void}} ClubProps */

/** @param {{id: string}} props */
export function Club({ id }) {
  const path = `/api/clubs/${id}`;
  /** @type {import("./live.js").Live<ClubView>} */
  const live = useLive(path, "club");
  /** @type {ReturnType<typeof useClubSheet<ClubProps>>} */
  const { open, close, drawn } = useClubSheet();
  const club = live.view;
  const props = club && { id, path, club, open, close };
  const onMenu = club && (() => open("This club", (props) => h(ClubMenu, props)));
  return h(
    Frame,
    { title: club?.name ?? "Club night", back: ["#", "Your clubs"], live, club: id, onMenu },
    props && [
      h(Tonight, props),
      h(Readiness, { club: id, onOpen: () => open("Get ready", () => h(GetReady, null)) }),
      h(Seasons, props),
      drawn(props),
    ],
  );
}

/** @param {ClubProps} props */
function Tonight({ id, club: { nights }, open }) {
  const begin = () => open("A new night", (props) => h(NewNight, props));
  const tonight = nights.find(
    ({ date, finished }) => [today(), evening()].includes(date) && !finished,
  );
  if (!tonight)
    return h(Button, { look: "primary", icon: "plus", onClick: begin }, "Start a night");
  const href = hrefOf([id, "night", tonight.night]);
  return h(
    "div",
    { class: "button-row" },
    h("a", { class: "button primary", href }, "Go on with tonight"),
    h(Button, { icon: "plus", onClick: begin }, "Another night"),
  );
}

/** It starts on the terms of the last. @param {ClubProps} props */
function NewNight({ id, path, club }) {
  const [last] = club.nights;
  const [night] = useState(newId);
  const heading = {
    date: today(),
    season: last?.season ?? today().slice(0, 4),
    rules: last?.rules,
  };
  /** @param {Pick<NightEntry, "date" | "season" | "rules">} terms */
  async function onDone(terms) {
    if (await enter(path, { type: "night", night, ...terms })) goTo([id, "night", night]);
  }
  return h(NightForm, { heading, action: "Check people in", onDone });
}

/** @param {ClubProps} props */
const Seasons = ({ id, club }) =>
  club.seasons.map((season, at) => {
    const nights = club.nights.filter((night) => night.season === season);
    const rows = nights.map(({ night, date, finished }) =>
      row(finished ? "check" : "list", dayOf(date), hrefOf([id, "night", night])),
    );
    const table = row("chart", "The season’s table", hrefOf([id, "season", season]));
    const aside = plural(nights.length, "night");
    return h(
      "div",
      { class: "paper season-fold", key: season },
      h(Fold, { title: season, aside, open: at === 0, level: 2 }, menu(table, ...rows)),
    );
  });

/** @param {ClubProps} props */
function ClubMenu({ path, club, open, close }) {
  const [name, onChange] = useState(club.name);
  const task = useTask();
  const isOwn = club.role === "organiser";
  async function leave() {
    await request("DELETE", path);
    discard(({ to }) => to === path);
    goTo([""]);
  }
  const rename = () => enter(path, { type: "renaming", name }).then(close);
  const deputyLink = () => open("A deputy’s link", () => h(SharedLink, { path, kind: "deputy" }));
  const leaving = isOwn
    ? {
        label: "Delete this club",
        question: `Delete its roster and ${plural(club.nights.length, "night")}, for good?`,
      }
    : { label: "Stop being a deputy", question: "The organiser keeps the club.", yes: "Yes, stop" };
  return [
    h(
      "form",
      { class: "club-inline", onSubmit: submitting(rename) },
      h(Field, { label: "Name", value: name, onChange, required: true, maxLength: LONGEST_NAME }),
      h("button", { class: "button", disabled: name === club.name }, "Rename"),
    ),
    isOwn && !serverless && h(Button, { icon: "share", onClick: deputyLink }, "A deputy’s link"),
    h(Download, { path: `${path}/export`, name: `${club.name}.json`, what: "the club’s file" }),
    h(
      "p",
      { class: "soft" },
      serverless
        ? "The club is in this browser alone, so download its file now and then."
        : "The server knows you only by this browser. To be safe, keep the file, or a recovery " +
            "link from Your devices, under More at Home.",
    ),
    h(DeleteButton, { ...leaving, onDelete: () => task.run(leave) }),
    task.problem,
  ];
}

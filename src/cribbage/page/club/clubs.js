/** The first screen: the clubs that this player keeps, and the ways to begin one. */

import { post } from "../api.js";
import { clubCopies } from "../device/club-news.js";
import { address } from "../lib/addresses.js";
import { LONGEST_NAME, submitting } from "../pegboard/setup.js";
import { Button } from "../study/parts/button.js";
import { useTask } from "../study/parts/task.js";
import { dotted, plural } from "../study/parts/words.js";
import { menu, row } from "../ui/menu.js";
import { named } from "../ui/name.js";
import { useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Field, Frame } from "./frame.js";
import { useLive } from "./live.js";
import { enter, newId } from "./outbox.js";
import { goTo, hrefOf } from "./places.js";

/** @import { ClubList, ListedClub } from "../wire.js" */

const MOST_FILE_BYTES = 100_000_000;
const NOT_A_CLUB =
  "that is not a club’s file, or it has been cut short or saved again by another program. " +
  "Choose one just as it was downloaded from a club’s menu";
const BATCH = { entries: 1000, characters: 250_000 };

export function Clubs() {
  /** @type {import("./live.js").Live<ClubList>} */
  const live = useLive("/api/clubs", "list");
  const clubs = live.view?.clubs ?? [];
  const rows = clubs.map(({ id, name, nights, role }) => {
    const about = dotted([plural(nights, "night"), role === "deputy" && "You are a deputy"]);
    return row("people", named(name), hrefOf([id]), about.join(""));
  });
  return h(
    Frame,
    { title: "Club night", back: [address("/home"), "Home"], live },
    clubs.length
      ? h("div", { class: "paper" }, menu(...rows))
      : [
          h("p", { class: "lede" }, "Run a club night or a pub knockout from this phone."),
          h(
            "p",
            null,
            "Tap people in, and it draws the seats, takes the results and keeps the season’s " +
              "table. They play with real cards, and nobody else needs a phone.",
          ),
        ],
    h(Start, { first: !clubs.length }),
    h(Load, { clubs }),
  );
}

/** @param {{first: boolean}} props */
function Start({ first }) {
  const [name, onChange] = useState("");
  const task = useTask();
  async function start() {
    const id = newId();
    if (await enter(`/api/clubs/${id}`, { type: "founding", name })) goTo([id]);
  }
  const label = first ? "Your club’s name" : "Another club’s name";
  return h(
    "form",
    { class: "paper flow", onSubmit: submitting(() => task.run(start)) },
    h(Field, { label, value: name, onChange, required: true, maxLength: LONGEST_NAME }),
    h("button", { class: first ? "button primary" : "button" }, "Start the club"),
  );
}

/** @param {{clubs: ListedClub[]}} props */
function Load({ clubs }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const task = useTask();
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onPick({ currentTarget: input }) {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) task.run(async () => goTo([await load(file, clubs)]));
  }
  const words = task.busy ? "Loading…" : "Load a club’s file";
  return [
    h("input", { ref: picker, type: "file", hidden: true, onChange: onPick }),
    h(Button, { icon: "download", onClick: () => picker.current?.click() }, words),
    task.problem,
  ];
}

/** It joins the club that it came from, if that is here. @param {File} file @param {ListedClub[]} clubs */
async function load(file, clubs) {
  const bytes = file.size <= MOST_FILE_BYTES ? file.arrayBuffer() : Promise.reject();
  // Strictly, or a file that an editor saved in another encoding would load with its names spoilt.
  const text = bytes.then((read) => new TextDecoder("utf-8", { fatal: true }).decode(read));
  const { format, entries } = (await text.then(JSON.parse).catch(() => null)) ?? {};
  if (entries?.[0]?.type !== "founding") {
    throw new Error(NOT_A_CLUB);
  }
  const onServer = clubs.filter(({ id }) => clubCopies.trouble[id]?.status !== 404);
  const id = onServer.find(({ founding }) => founding === entries[0].id)?.id ?? newId();
  for (let [from, to, size] = [0, 0, 0]; to < entries.length; ) {
    size += JSON.stringify(entries[to++]).length;
    if (size < BATCH.characters && to - from < BATCH.entries && to < entries.length) continue;
    await post(`/api/clubs/${id}/entries`, { format, entries: entries.slice(from, to) });
    [from, size] = [to, 0];
  }
  return id;
}

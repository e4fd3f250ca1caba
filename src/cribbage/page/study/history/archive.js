/** Taking games away, bringing them in, and deleting them. */

import { request } from "../../api.js";
import { forgetClubs } from "../../device/club-news.js";
import { address, serverless } from "../../lib/addresses.js";
import { forgetResults } from "../../pegboard/results.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button, DeleteButton } from "../parts/button.js";
import { Download } from "../parts/download.js";
import { useLoaded } from "../parts/load.js";
import { Section } from "../parts/sections.js";
import { useTask } from "../parts/task.js";
import { plural, sentence } from "../parts/words.js";
import { loadGames } from "./loading.js";

/** @import { Loading } from "./loading.js" */

/** @typedef {{total: number, onChange: () => void}} ArchiveProps */

const REFUSALS_SHOWN = 5;
const BY_A_COOKIE =
  "There is no account: the server knows you only by this browser’s cookie, and clearing it " +
  "loses the way back to your games, unless you have a recovery link from Your devices.";
const IN_THE_BROWSER = "Your games are in this browser alone, and clearing its data loses them.";

/** @param {ArchiveProps} props */
export function Archive(props) {
  return h(
    "div",
    { class: "flow roomy archive" },
    h(Keep, props),
    h(Load, props),
    h(Delete, props),
    h(DeleteClubs, null),
  );
}

/** @param {ArchiveProps} props */
function Keep({ total }) {
  return h(
    Section,
    { title: "Keep a copy" },
    h(
      "p",
      null,
      serverless ? IN_THE_BROWSER : BY_A_COOKIE,
      " A download holds them all in one text file.",
    ),
    total > 0 &&
      h(Download, {
        key: total,
        path: "/api/history/export",
        name: "cribbage-games.txt",
        what: plural(total, "game"),
        look: "primary",
      }),
  );
}

/** @param {ArchiveProps} props */
function Load({ onChange }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [loading, setLoading] = useState(/** @type {Loading | null} */ (null));
  const task = useTask();

  /** @param {{currentTarget: HTMLInputElement}} event */
  function onPick({ currentTarget: input }) {
    const [file] = input.files ?? [];
    // Or picking the same file again, once it is mended, would be no change.
    input.value = "";
    setLoading(null);
    if (file) task.run(() => loadGames(file, setLoading).finally(onChange));
  }

  return h(
    Section,
    { title: "Bring games here" },
    h(
      "p",
      null,
      "Load a download from another device, or the record of a single game. None is added twice.",
    ),
    h("input", { ref: picker, type: "file", hidden: true, onChange: onPick }),
    h(Button, { onClick: () => picker.current?.click() }, task.busy ? "Loading…" : "Load a file"),
    h("div", { role: "status", class: "flow" }, loading && h(Outcome, loading)),
    task.problem,
  );
}

/** @param {Loading} props */
function Outcome({ added, already, refused }) {
  const words = [
    `${plural(added, "game")} added.`,
    already > 0 && `${already} ${already === 1 ? "was" : "were"} already here.`,
    refused.length > 0 && `${refused.length} could not be loaded:`,
  ];
  return [
    h("p", null, h("b", null, words.filter(Boolean).join(" "))),
    refused.slice(0, REFUSALS_SHOWN).map((cause) => h("p", { class: "problem" }, sentence(cause))),
    refused.length > REFUSALS_SHOWN && h("p", null, `And ${refused.length - REFUSALS_SHOWN} more.`),
  ];
}

/** @param {ArchiveProps} props */
function Delete({ total, onChange }) {
  const task = useTask();
  const onDelete = () =>
    task.run(() => forgetResults(() => request("DELETE", "/api/history")).then(onChange));
  const question = `Delete ${plural(total, "game")} with your statistics and tallies, for good?`;
  return h(
    Section,
    { title: "Start afresh" },
    h(
      "p",
      { role: "status" },
      total
        ? "A game in progress is kept. To delete just one game, look at the foot of its review."
        : "You have no finished games.",
    ),
    total > 0 && h(DeleteButton, { label: "Delete all finished games", question, onDelete }),
    task.problem,
  );
}

/** Apart from games, so that nobody loses a club's seasons by clearing her own history. */
function DeleteClubs() {
  /** @type {import("../parts/load.js").Loaded<import("../../wire.js").ClubList>} */
  const loaded = useLoaded("/api/clubs");
  const task = useTask();
  const clubs = loaded.value?.clubs ?? [];
  if (!clubs.length) return null;
  const onDelete = () =>
    task.run(() => request("DELETE", "/api/clubs").then(forgetClubs).then(loaded.reload));
  const question = `Delete the clubs that you organise, with every night and season, for good?`;
  return h(
    Section,
    { title: "Your clubs" },
    h(
      "p",
      null,
      `You keep ${plural(clubs.length, "club")}. A club has a file of its own, under `,
      h("a", { href: address("/club") }, "Club night"),
      ".",
    ),
    h(DeleteButton, { label: "Delete all your clubs", question, onDelete }),
    task.problem,
  );
}

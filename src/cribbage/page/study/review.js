/** The coach's review of a finished game. */

import { get } from "../api.js";
import { address } from "../lib/addresses.js";
import { isShared } from "../lib/occupants.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { enteredAs } from "./analyser/entered.js";
import { WayBack } from "./parts/button.js";
import { useLoaded, Waiting } from "./parts/load.js";
import { styled } from "./parts/panel.js";
import { seatsByName, Tabs } from "./parts/tabs.js";
import { dotted, labelsOf } from "./parts/words.js";
import { GameActions } from "./review/actions.js";
import { Balance } from "./review/balance.js";
import { Choices } from "./review/choices.js";
import { Costliest } from "./review/costliest.js";
import { Course } from "./review/course.js";
import { useJumps } from "./review/jumps.js";
import { Par } from "./review/par.js";
import { Totals } from "./review/totals.js";

/** @import { Controls } from "../table/types.js" */
/** @import { PanelProps } from "./parts/panel.js" */
/** @import { Review, View } from "../wire.js" */

/** @typedef {{review: Review, view: View}} Reviewed with the game face up */

export default styled(ReviewPanel, new URL("./review/review.css", import.meta.url));

/** @param {PanelProps} props */
function ReviewPanel({ id, game, table }) {
  // In pass and play, each at the device has a review.
  const [seat, setSeat] = useState(latest?.view.id === id ? latest.seat : "");
  const loaded = useLoaded(`${id} ${seat}`, () => loadReview(id, seat));
  const view = latest?.view.id === id && latest.view;
  return [
    h(WayBack, { onClick: () => table.open("history", { game }) }, "All your games"),
    view &&
      isShared(view) &&
      h(
        "div",
        { class: "study whose-review" },
        h(Tabs, {
          legend: "Whose review",
          among: seatsByName(view.seats).filter((_, seat) => view.seats[seat].mine),
          value: seat || String(view.seat),
          onChange: setSeat,
        }),
      ),
    loaded.value
      ? h(Report, { ...loaded.value, table })
      : h(Waiting, { loaded, words: "Going over the game…" }),
  ];
}

/** Kept whole, so that going to the table and back asks nothing of the network. */
let latest = /** @type {(Reviewed & {seat: string}) | null} */ (null);

/** @param {string} id @param {string} seat empty for the player's own @returns {Promise<Reviewed>} */
async function loadReview(id, seat) {
  if (latest?.view.id === id && latest.seat === seat) return latest;
  const [review, view] = await Promise.all(
    ["review", "replay"].map((part) => get(`/api/games/${id}/${part}${seat && `?seat=${seat}`}`)),
  );
  latest = { review, view, seat };
  return latest;
}

/** @param {Reviewed & {table: Controls}} props */
function Report({ review, view, table }) {
  const jump = useJumps(review, view, table);
  const notes = enteredAs(view.id);
  const rivals = view.seats.filter(({ side }) => side !== view.seats[view.seat].side);
  const people = view.solo ? [] : rivals.filter(({ level }) => !level);
  const opponents = {
    person: people.map(({ name }) => name).join(" and "),
    shared: isShared(view),
  };
  return h(
    "div",
    { class: "study review flow roomy" },
    h(
      "div",
      { class: "flow summing-up" },
      h("p", { class: "eyebrow" }, dotted(labelsOf(review, opponents))),
      h("h3", null, review.headline),
      h("p", null, review.verdict),
      review.gaps.map((gap) => h("p", { class: "soft" }, gap)),
      notes &&
        h(
          "a",
          { class: "button", href: address(`/analyser?game=${notes}`) },
          review.result ? "Correct this game" : "Correct it, or go on",
        ),
    ),
    review.solitaire && h(Totals, { ...review.solitaire, rules: review.rules }),
    review.graph.length > 1 && h(Course, { review, jump }),
    h(Costliest, { review, view, jump, table }),
    h(
      "div",
      null,
      h(Balance, { review }),
      review.par.length > 0 && h(Par, { target: review.rules.track }),
    ),
    h(Choices, { view, review, jump, table }),
    h(GameActions, { id: view.id, review, table }),
  );
}

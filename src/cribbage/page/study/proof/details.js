/** What lies under the verdict, for those who want to see for themselves. */

import { sorted } from "../../lib/cards.js";
import { guestAt, nameAt } from "../../lib/occupants.js";
import { Chips } from "../../ui/card.js";
import { Icon } from "../../ui/icon.js";
import { named } from "../../ui/name.js";
import { h } from "../../vendor/preact.js";
import { DownloadRecord } from "../parts/download.js";
import { Fold } from "../parts/sections.js";
import { hasSeedsBySeat, isDue } from "./check.js";

/** @import { Sitter, View } from "../../wire.js" */
/** @import { Draw, SavedCommitment, Revealed } from "./check.js" */
/** @import { Step } from "./wording.js" */

/** @type {Record<string, string>} */
const HANDS = { hand1: "Hand 1", hand2: "Hand 2", crib: "Crib" };

const MARKS = /** @type {const} */ ({ passed: "check", failed: "close", unknown: "search" });

/** @param {{steps: Step[]}} props */
export function Steps({ steps }) {
  const items = steps.map(({ outcome, title, words }) =>
    h(
      "li",
      { class: outcome },
      h("span", { role: "img", "aria-label": outcome }, h(Icon, { name: MARKS[outcome] })),
      h("p", null, h("b", null, title), " ", words),
    ),
  );
  return h("ol", { class: "proof-steps flow" }, items);
}

/** @param {{draws: Draw[], seats: Sitter[]}} props */
export function EveryCard({ draws, seats }) {
  const deals = [...new Set(draws.map((draw) => draw.deal))].map((deal) =>
    h(
      "div",
      { class: "proof-deal" },
      h("h4", { class: "eyebrow" }, deal ? `Deal ${deal}` : "Cut for deal"),
      draws.filter((draw) => draw.deal === deal).map((draw) => drawRows(draw, seats)),
    ),
  );
  return h(Fold, { title: "Every card, deal by deal" }, h("div", { class: "proof-deals" }, deals));
}

/** @param {Draw} draw @param {Sitter[]} seats */
function drawRows(draw, seats) {
  const { type, seat } = draw.event;
  const part = "part" in draw.event ? draw.event.part : "";
  const owner =
    type === "starter-turned" ? "Starter" : (HANDS[part] ?? named(nameAt({ seats }, seat)));
  return [
    h("div", { class: "apart" }, owner, h(Chips, { cards: sorted(draw.came) })),
    !isDue(draw) &&
      h("div", { class: "apart problem" }, "Should be", h(Chips, { cards: sorted(draw.due) })),
  ];
}

/** @param {{view: View}} props */
export function Limits({ view }) {
  return h(
    Fold,
    { title: "What this does not prove" },
    !view.solo &&
      guestAt(view) &&
      h(
        "p",
        null,
        "Each of you added a random number, and the shuffle uses them all. Whichever came last settled " +
          "the cards, but none of you knew the secret. The check cannot show that whoever runs " +
          "the server did not tell another player the secret, or your cards.",
      ),
    view.seats.some(({ level }) => level) &&
      h(
        "p",
        null,
        "The check can show that the cards were not picked or changed. It cannot show that the " +
          "computer did not look at yours, since the server has to know them to deal them. The " +
          "computer is given only what its own seat can see, and the review grades it on that alone.",
      ),
    h(
      "p",
      null,
      "This page came from the server that it is checking. For a second opinion, download " +
        "the record and check it somewhere else.",
    ),
  );
}

/** @param {{id: string, view: Revealed, saved?: SavedCommitment}} props */
export function Workings({ id, view, saved }) {
  const seeds = hasSeedsBySeat(view)
    ? view.seed
        .split(":")
        .map((seed, seat) => [["Random number: ", named(view.seats[seat]?.name)], seed])
    : [["The player’s random number", (saved ?? view).seed]];
  const numbers = [
    ["Fingerprint (SHA-256 of the secret)", (saved ?? view).commitment],
    ...seeds,
    ["The server’s secret", view.secret],
  ];
  return h(
    Fold,
    { title: "Check it yourself" },
    numbers.map(([name, value]) =>
      h(
        "dl",
        null,
        h("dt", { class: "soft" }, name),
        h("dd", null, h("code", null, value || "none")),
      ),
    ),
    h(
      "p",
      null,
      hasSeedsBySeat(view) && "The seed is the numbers in this order, joined by a colon. ",
      "The record holds all of these, and ",
      h("code", null, "cribbage verify"),
      " checks it.",
    ),
    h(DownloadRecord, { id }),
  );
}

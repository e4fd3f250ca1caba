/** The show: every count on one screen, revealed in order. */

import { isYou } from "../game/seats.js";
import { classes } from "../lib/classes.js";
import { useSettings } from "../lib/settings.js";
import { capitalised } from "../lib/words.js";
import { Card } from "../ui/card.js";
import { CountRows } from "../ui/count-rows.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { asHeld } from "./fan.js";
import { useFit } from "./fit.js";
import { partTitle, who } from "./titles.js";

/** @import { Showing, Table } from "../game/fold.js" */
/** @import { Call } from "../wire.js" */
/** @import { EntryOf } from "../game/types.js" */
/** @import { Place } from "./types.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

const STEPS = [
  "tiles",
  "snug",
  "folded",
  "terse",
  "small",
  "abreast",
  "boardless",
  "fine",
  "squeezed",
  "scrolls",
];

/** @param {Table} table @param {EntryOf<"counted">} count @param {Showing["challenge"]} challenge */
function verdict(table, { seat, claim, total }, challenge) {
  if (claim === null) return null;
  const slip = claim < total ? `and missed ${total - claim}` : `which is ${claim - total} too many`;
  const disputed = challenge && challenge.claim !== null;
  return h(
    "p",
    { class: `remark ${claim === total ? "right" : "wrong"}` },
    who(table, seat),
    claim === total ? ` said ${claim}. Quite right.` : ` said ${claim}, ${slip}.`,
    disputed && [" ", who(table, challenge.seat), ` made it ${challenge.claim}.`],
  );
}

/** A count that awaits its answer. @param {Table} table @param {Showing} showing @param {boolean} asked */
function claimMade(table, { seat, claimed }, asked) {
  const opening = table.shared ? [who(table, table.seat), ", if"] : "If";
  const advice = asked && [" ", opening, " that is wrong, tap the true count."];
  return (
    claimed !== undefined &&
    h("p", { class: "remark" }, who(table, seat), ` said ${claimed}.`, advice)
  );
}

/** The longest name among these counts, for the style sheet to leave room. @param {Table} table @param {Place[]} places */
function nameRoom(table, places) {
  const names = places.map(({ seat }) => (isYou(table, seat) ? "Your" : table.players[seat].name));
  return { "--letters": Math.max(...names.map((name) => [...name].length)) };
}

/** What has been called so far. @param {Showing | undefined} showing */
function tally(showing) {
  if (!showing?.count) return null;
  return showing.done ? showing.count.total : showing.count.calls[showing.said - 1].so_far;
}

/**
 * @param {{place: Place, showing?: Showing, starter: string | null, lit: string[], first: boolean}} props
 */
function FiveCards({ place, showing, starter, lit, first }) {
  const four = showing ? asHeld(showing.cards) : place.cards;
  return h(
    "span",
    { class: "five" },
    four.map(({ name, card }, at) =>
      h(Card, {
        key: name,
        card,
        travels: name,
        from: place.cards[at]?.name,
        lit: lit.includes(name),
      }),
    ),
    starter &&
      h(
        "span",
        { class: "starter-card" },
        h(Card, {
          card: starter,
          lit: lit.includes(starter),
          travels: first ? starter : undefined,
          from: starter,
        }),
        h("span", { class: "starter-tab" }, "starter"),
      ),
  );
}

/**
 * @param {object} props
 * @param {Table} props.table
 * @param {Place[]} props.places
 * @param {ComponentChildren} [props.keypad] when the latest cards shown are the player's to count
 * @param {number | null} [props.claim]
 */
export function Show({ table, places, keypad, claim }) {
  const { show, starter } = table.deal;
  const latest = show.length - 1;
  const { notes } = useSettings();
  const [ref, fit] = useFit(STEPS);
  const follow = {
    since: table.last,
    open: latest,
    call: /** @type {Call | undefined} */ (undefined),
  };
  const [looked, look] = useState(follow);
  const { open, call } = looked.since === table.last ? looked : follow;

  /** @param {Showing} showing @param {number} at */
  function body(showing, at) {
    const { count, said, done, challenge } = showing;
    if (!count) return at === latest && [claimMade(table, showing, Boolean(keypad)), keypad];
    /** @param {Call} next */
    const onChoose = (next) =>
      look({ ...follow, open: at, call: next === call ? undefined : next });
    return [
      done && verdict(table, count, challenge),
      h(CountRows, { ...count, said, done, plain: !notes, chosen: call, onChoose }),
    ];
  }

  /** @param {Place} place @param {number} at */
  function section(place, at) {
    const showing = show.at(at);
    const claiming = at === latest && keypad;
    const lit = at === open ? (call?.cards ?? table.lit) : [];
    return h(
      "section",
      {
        class: classes(
          "count",
          table.players[place.seat].look,
          at === open && "open",
          !showing && "to-come",
          claiming && "claiming",
        ),
        style: nameRoom(table, claiming ? [place] : places),
      },
      h(
        "button",
        {
          type: "button",
          class: "count-head",
          "aria-disabled": !showing,
          "aria-expanded": Boolean(showing) && (at === open || !fit.includes("folded")),
          onClick: () => showing && look({ ...follow, open: at }),
        },
        h("span", { class: "count-name" }, partTitle(table, place)),
        h(FiveCards, { place, showing, starter, lit, first: at === 0 }),
        h(
          "span",
          { class: "count-total" },
          claiming ? (claim ?? showing?.claimed ?? "?") : tally(showing),
        ),
      ),
      showing?.done &&
        h("p", { class: "remark spoken" }, `${capitalised(showing.count?.call ?? "")}.`),
      h("div", { class: "count-body" }, showing && body(showing, at)),
    );
  }

  return h("div", { ref, class: "fitted" }, h("div", { class: "pad show" }, places.map(section)));
}

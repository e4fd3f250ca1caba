/** The pack to pick from, when a card is wanted. A narrow screen shows one suit at a time. */

import { cardName, RANKS, rankIndex, SUIT_NAMES, SUITS } from "../../lib/cards.js";
import { classes } from "../../lib/classes.js";
import { Suit } from "../../ui/suit.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { percent } from "../parts/words.js";
import { isOn } from "./position.js";
import { cardsShown, GO } from "./taps.js";
import { inWords, variantOf } from "./variants.js";

/** @import { Controls } from "./board.js" */
/** @import { Field } from "./taps.js" */

/** Ranks alone come first. */
const ROWS = ["", ...SUITS];
/** @type {Field[]} */
const IN_A_DEAL = ["kept", "discarded", "starter", "played", "theirs"];

/** @param {Controls} board */
export function Picker(board) {
  const { aim, answer, position, chosen } = board;
  const [open, setOpen] = useState("");
  const hand = cardsShown(board, "cards");
  const replying = aim === "played" && answer?.stage === "reply";
  if (
    aim === "cards"
      ? hand.length >= variantOf(position).dealt
      : aim === "kept" || (aim === "played" && !replying)
  ) {
    return h(Onward, board);
  }
  const others = IN_A_DEAL.filter((field) => field !== aim || replying);
  const taken = position.kept ? others.flatMap((field) => cardsShown(board, field)) : [];
  const used = [...taken, ...hand, ...chosen];
  const odds = replying ? answer.holdings?.ranks : undefined;

  /** @param {string} card */
  function key(card) {
    const [rank, suit] = card;
    const picked = Boolean(suit) && hand.includes(card);
    const gone = used.filter((one) => one[0] === rank).length >= SUITS.length;
    const barred =
      gone || (suit && used.includes(card)) || (replying && !answer.replies.includes(rank));
    const chance = !suit && !barred && odds?.[RANKS.indexOf(rank)].chance;
    return h(
      "button",
      {
        type: "button",
        class: classes(suit && `suit-${suit}`),
        "aria-label": cardName(card) + (chance ? `, ${percent(chance)}` : ""),
        "aria-pressed": suit ? picked : undefined,
        disabled: barred && !picked,
        onClick: () => board.pick(card),
      },
      rankIndex(card),
      suit && h(Suit, { suit }),
      chance ? h("small", null, percent(chance)) : null,
    );
  }

  const tabs = ROWS.map((suit) =>
    h(
      "button",
      {
        type: "button",
        class: classes(suit && `suit-${suit}`),
        "aria-label": suit ? `Show the ${SUIT_NAMES[suit]}` : undefined,
        "aria-pressed": suit === open,
        onClick: () => setOpen(suit),
      },
      suit ? h(Suit, { suit }) : h("small", null, "No suit"),
    ),
  );
  const go =
    replying &&
    answer.replies.includes(GO) &&
    h("button", { type: "button", class: "go", onClick: () => board.lay(GO) }, "Go");
  const rows = ROWS.map((suit) =>
    h(
      "div",
      {
        class: classes("ranks", suit === open && "open"),
        role: "group",
        "aria-label": SUIT_NAMES[suit] ?? "Ranks without suits",
      },
      RANKS.map((rank) => key(rank + suit)),
      go,
    ),
  );
  return [
    h(
      "div",
      { class: "picker", "data-repeats": !replying || undefined },
      rows,
      h("div", { class: "suits" }, tabs),
    ),
    h(Onward, board),
  ];
}

/** The way on that no card stands for. @param {Controls} board */
function Onward(board) {
  const { aim, opened, open, position, answer, error } = board;
  const hand = cardsShown(board, "cards");
  if (opened) {
    const unknown = aim !== "kept" && !position[aim];
    return h(
      Button,
      { onClick: () => open(null) },
      unknown ? "Leave it unknown" : aim === "kept" ? "Cancel" : "Done",
    );
  }
  const { dealt, kept } = variantOf(position);
  const pegging = answer?.stage === "play" || answer?.stage === "reply";
  if (position.game && position.discarded && pegging && !error) {
    const skip = () => board.stale || board.change({ after: answer.scores.join("-") });
    return h(
      Button,
      { onClick: skip },
      position.played ? "Skip the rest of the pegging" : "Skip the pegging",
    );
  }
  if (position.kept || error) return null;
  if (hand.length === kept && !position.game) {
    return h(
      Button,
      { look: "primary", onClick: () => board.keep(hand, []) },
      `Peg with these ${inWords(kept)}`,
    );
  }
  const ranked = hand.length === dealt && answer?.stage === "discard";
  const counting = isOn(position.count);
  const flip = () => board.change({ count: String(!counting) });
  return [
    ranked &&
      h(
        Button,
        { look: position.game ? "primary" : undefined, onClick: () => open("kept") },
        "Choose a discard and play on",
      ),
    // Where five are dealt, five cards may also be a hand and the starter.
    dealt === 5 &&
      hand.length === dealt &&
      !position.game &&
      h(Button, { onClick: flip }, counting ? "Rank the discards" : "Count these five"),
  ];
}

/** A first deal of Solitaire, explained as it happens. */

import { hasPlay } from "../game/seats.js";
import { after } from "../table/guide.js";

/** @import { Table } from "../game/fold.js" */

/** @param {string} part @returns {(table: Table) => boolean} */
const holding = (part) => (table) =>
  table.deal.part === part && table.deal.hand.length === table.rules.dealt;

/** @type {import("../table/types.js").Lesson[]} */
export const LESSONS = [
  {
    when: holding("hand1"),
    say: ({ rules }) =>
      rules.deals === 1
        ? `There is one deal, and you win by scoring more than ${rules.to_beat}.`
        : `The pack lasts four deals, and you win by scoring more than ${rules.to_beat} in all.`,
  },
  {
    when: holding("hand1"),
    say: "Each deal has two hands of six, and each gives two cards to a third hand, the crib.",
  },
  {
    when: holding("hand1"),
    say: "Keep pairs, runs like 6-7-8, and cards that add up to 15, where an ace is 1 and a picture is 10.",
  },
  {
    when: holding("hand1"),
    say: "Tap two cards and send them, or tap Hint for advice.",
    acts: true,
  },
  {
    when: holding("hand2"),
    say: "This is Hand 2, and the crib scores for you too, so look for cards that suit it.",
  },
  { when: holding("hand2"), say: "Send two more to fill the crib.", acts: true },
  {
    when: after("starter-turned"),
    say: "The starter is turned, and counts as a fifth card in both hands and the crib.",
  },
  {
    when: ({ last }) => last?.type === "pegged" && last.part === "heels",
    say: "A jack as the starter scores 2 at once, called “his heels”.",
  },
  {
    when: (table) => hasPlay(table) && table.deal.starter && !table.deal.show.length,
    say: "Play the hands in turn, counting up to 31. You peg for 15, 31, pairs, runs and last cards.",
    acts: true,
  },
  {
    when: after("shown"),
    say: "Every 15 scores 2, every pair 2, a run 1 a card, and a hand all of one suit 4.",
  },
  { when: after("counted"), say: "Tap any line of a count to light up its cards." },
  {
    when: ({ deal }) => deal.show[2]?.done,
    say: ({ rules: { to_beat, deals } }) =>
      to_beat && deals && deals > 1
        ? `That is a whole deal: average ${Math.ceil((to_beat + 1) / deals)} over the four, and you win.`
        : "That is the whole deal.",
  },
];

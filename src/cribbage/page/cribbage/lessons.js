/** A first deal of cribbage, explained as it happens. */

import { cardsKept, heldByOthers } from "../game/seats.js";
import { after } from "../table/guide.js";

/** @import { Table } from "../game/fold.js" */

/** @param {Table} table */
const toCut = ({ deal, last }) => !deal.number && (!last || last.type === "cut-tied");

/** @param {Table} table */
const toDiscard = ({ deal, players, rules }) =>
  deal.number === 1 &&
  deal.hand.length === rules.dealt &&
  Object.keys(deal.held).length === players.length - 1;

/** @param {Table} table */
const inPlay = ({ deal }) => deal.starter && !deal.show.length;

/** @param {number} which @returns {(table: Table) => boolean} */
const showing = (which) => (table) => after("shown")(table) && table.deal.show.length === which;

/** @type {import("../table/types.js").Lesson[]} */
export const LESSONS = [
  {
    when: toCut,
    say: ({ rules }) =>
      `Cribbage is a race along the board: the first to score ${rules.target} wins this short game.`,
  },
  { when: toCut, say: "You have the two round pegs, and each point moves you one hole." },
  { when: toCut, say: "Cut the pack to see who deals first: the lower card does.", acts: true },
  { when: toDiscard, say: "You have six cards, but you will keep only four." },
  {
    when: toDiscard,
    say: ({ deal, seat }) =>
      `Each player gives two to the crib, an extra hand that scores for the dealer: this time, ${deal.dealer === seat ? "you" : "the computer"}.`,
  },
  {
    when: toDiscard,
    say: "Keep pairs, runs like 6-7-8, and cards that add up to 15, where an ace is 1 and a picture is 10.",
  },
  { when: toDiscard, say: "Tap two cards and send them, or tap Hint for advice.", acts: true },
  {
    when: (table) =>
      table.deal.crib.length === cardsKept(table) &&
      !table.deal.starter &&
      table.deal.dealer !== table.seat,
    say: "Now cut the pack, to turn up one more card.",
    acts: true,
  },
  {
    when: after("starter-turned"),
    say: "The card on the pack is the starter: later it counts as a fifth card in every hand.",
  },
  {
    when: ({ last }) => last?.type === "pegged" && last.part === "heels",
    say: "A jack as the starter gives the dealer 2, called “his heels”.",
  },
  {
    when: inPlay,
    say: "First comes the play: take turns to lay a card, adding up the count as you go.",
  },
  {
    when: inPlay,
    say: "You score 2 for making the count 15 or 31, 2 for a pair, and 1 a card for a run.",
  },
  {
    when: ({ last }) => last?.type === "pegged" && last.part === "play",
    say: "That scored, so the back peg jumps ahead of the front one.",
  },
  {
    when: after("go"),
    say: "The count may not pass 31, so a player with no card that fits says “go”.",
  },
  {
    when: (table) => after("count-ended")(table) && table.deal.hand.length + heldByOthers(table),
    say: "The last card of a count scores 1, or 2 for exactly 31, and the count starts again from 0.",
  },
  {
    when: (table) => inPlay(table) && table.deal.hand.length,
    say: "On your turn, tap a card to play it.",
    acts: true,
  },
  {
    when: showing(1),
    say: "Now the show: each takes back their four cards and counts them with the starter.",
  },
  {
    when: showing(1),
    say: "Every 15 scores 2, every pair 2, a run 1 a card, and the dealer counts last.",
  },
  {
    when: (table) => after("counted")(table) && table.deal.show.length === 1,
    say: "Tap any line of a count to light up its cards.",
  },
  { when: showing(3), say: "Last, the dealer turns over the crib and scores that too." },
  {
    when: ({ deal, end }) => deal.show[2]?.done || end,
    say: "That is a whole deal: the crib now changes sides, and you know enough to play on.",
  },
];

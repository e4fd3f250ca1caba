/** What the check found, in plain words. */

import { isDue } from "./check.js";

/** @import { Finding } from "../parts/finding.js" */
/** @import { Findings } from "./check.js" */

/** @typedef {{outcome: "passed" | "failed" | "unknown", title: string, words: string, several?: string}} Step */
/** @typedef {Parameters<typeof Finding>[0] & {words: string}} Verdict */

/** @satisfies {Record<string, Verdict>} */
export const NO_PROOF = {
  playedOut: {
    tone: "plain",
    icon: "cards",
    title: "This game began from a position",
    words: "Its first cards were given and not dealt blind, so there is no proof to check.",
  },
  unfinished: {
    tone: "plain",
    icon: "shield",
    title: "The shuffle is sealed",
    words:
      "Every card of this game was settled before the first was dealt. When the game ends the " +
      "server reveals its secret, and this page checks each card against it.",
  },
  chosen: {
    tone: "plain",
    icon: "cards",
    title: "A chosen shuffle has no proof",
    words:
      "A deal of the day, or a shared, replayed or winnable shuffle, is picked on purpose and " +
      "not dealt blind. Such games are kept apart in your statistics.",
  },
  onDevice: {
    tone: "plain",
    icon: "devices",
    title: "Dealt on your device",
    words:
      "The device shuffled at random and played by the same rules as a server. But nobody else " +
      "held the shuffle’s secret, so there is no proof to check.",
  },
  typed: {
    tone: "plain",
    icon: "cards",
    title: "This game has no proof",
    words: "It was loaded from a record that names the cards, but no sealed shuffle.",
  },
  left: {
    tone: "plain",
    icon: "shield",
    title: "This game was not finished",
    words: "It was left before its end, so its secret stays sealed and there is nothing to check.",
  },
  undealt: {
    tone: "plain",
    icon: "cards",
    title: "No card was drawn",
    words: "The game was resigned before the first cut, so there is nothing to check.",
  },
  withheld: {
    tone: "bad",
    icon: "close",
    title: "This deal fails the check",
    words: "The server sealed a secret before the game, and now will not reveal it.",
  },
};

/** @satisfies {Record<string, Verdict>} */
const VERDICTS = {
  fair: {
    tone: "good",
    icon: "shield",
    title: "The deal was fair",
    words:
      "Your browser has just checked it. Nobody chose these cards, and nobody changed them " +
      "along the way.",
  },
  fairAsFarAsSeen: {
    tone: "good",
    icon: "shield",
    title: "The deal was fair",
    words:
      "Your browser has just checked your part, and that no card was changed along the way. If " +
      "every player’s browser finds the same, nobody chose these cards.",
  },
  consistent: {
    tone: "plain",
    icon: "shield",
    title: "The cards match the shuffle",
    words:
      "But this browser cannot say that the deal was blind. Either the game began " +
      "somewhere else, or the browser has since cleared its note of the seal.",
  },
  unfair: {
    tone: "bad",
    icon: "close",
    title: "This deal fails the check",
    words:
      "The game does not match what the server promised. Keep the record, and tell whoever runs " +
      "this copy.",
  },
};

/** @satisfies {Record<string, Step>} */
const STEPS = {
  secretSealed: {
    outcome: "passed",
    title: "The server sealed a secret.",
    words: "Your browser got its fingerprint before the game, and the secret now revealed fits it.",
  },
  secretFits: {
    outcome: "passed",
    title: "The secret is the one on record.",
    words: "The secret fits the fingerprint stored with the game.",
  },
  secretChanged: {
    outcome: "failed",
    title: "The server changed its secret.",
    words: "The one revealed is not the one that was sealed before the game.",
  },
  seedAdded: {
    outcome: "passed",
    title: "Then you shuffled too.",
    words: "Your browser added a random number that the server could not have foreseen.",
  },
  seedUnknown: {
    outcome: "unknown",
    title: "Your part is not on record here.",
    words:
      "Only the browser that began the game can vouch for its random number, and only while it keeps its note.",
  },
  seedDropped: {
    outcome: "failed",
    title: "Your part was left out.",
    words: "The server names a different random number from the one your browser sent.",
  },
  guestAdded: {
    outcome: "unknown",
    title: "The other player shuffled too.",
    several: "Other players shuffled too.",
    words: "The server names a number for them. Only their browser can vouch for it.",
  },
  guestAbstained: {
    outcome: "passed",
    title: "The other player added no number.",
    several: "The other players added no number.",
    words: "So none could have been picked to suit yours.",
  },
  cardsSwitched: {
    outcome: "failed",
    title: "Cards were switched.",
    words: "Those that you saw on the table are not all the ones that the shuffle dealt.",
  },
};

/** @param {Findings} findings */
export function verdictOf({ fair, commitmentSaved, guests }) {
  if (!fair) return VERDICTS.unfair;
  if (!commitmentSaved) return VERDICTS.consistent;
  return guests.some(({ seed }) => seed) ? VERDICTS.fairAsFarAsSeen : VERDICTS.fair;
}

/** @param {Findings} findings @returns {Step[]} */
export const stepsOf = (findings) => [
  secretStep(findings),
  seedStep(findings),
  ...guestSteps(findings),
  cardsStep(findings),
];

/** @param {Findings} findings */
function secretStep({ secretKept, commitmentSaved }) {
  if (!secretKept) return STEPS.secretChanged;
  return commitmentSaved ? STEPS.secretSealed : STEPS.secretFits;
}

/** @param {Findings} findings */
function seedStep({ seedUsed, commitmentSaved }) {
  if (!commitmentSaved) return STEPS.seedUnknown;
  return seedUsed ? STEPS.seedAdded : STEPS.seedDropped;
}

/** @param {Findings} findings */
function guestSteps({ guests }) {
  if (!guests.length) return [];
  const step = guests.some(({ seed }) => seed) ? STEPS.guestAdded : STEPS.guestAbstained;
  return [guests.length > 1 ? { ...step, title: step.several } : step];
}

/** @param {Findings} findings @returns {Step} */
function cardsStep({ cardsFollow, sameCards, draws }) {
  if (!cardsFollow) {
    const deal = draws.find((draw) => !isDue(draw))?.deal;
    const where = deal ? `deal ${deal}` : "the cut for deal";
    const words = `They first differ from the shuffle in ${where}.`;
    return { outcome: "failed", title: "The cards do not follow.", words };
  }
  if (!sameCards) return STEPS.cardsSwitched;
  const cards = draws.flatMap((draw) => draw.came).length;
  const words = `Shuffling again from these gives all ${cards} cards that came from the pack.`;
  return { outcome: "passed", title: "Every card follows.", words };
}

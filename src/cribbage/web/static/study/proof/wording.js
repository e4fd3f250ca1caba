/** What the check found, in plain words. */

import { isDue } from "./check.js";

/** @import { Findings } from "./check.js" */

/** @typedef {{outcome: "passed" | "failed" | "unknown", title: string, words: string}} Step */
/** @typedef {Parameters<typeof import("../parts/finding.js").Finding>[0] & {words: string}} Verdict */

/** @satisfies {Record<string, Verdict>} */
export const NO_PROOF = {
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
  typed: {
    tone: "plain",
    icon: "cards",
    title: "This game has no proof",
    words: "It was loaded from a record that names the cards, but no sealed shuffle.",
  },
  withheld: {
    tone: "bad",
    icon: "close",
    title: "This deal fails the check",
    words: "The server sealed a secret before the game, and now will not reveal it.",
  },
};

/** @param {Findings} findings @param {boolean} witnessed by this browser @returns {Verdict} */
export function verdictOf({ fair }, witnessed) {
  if (!fair) {
    const words =
      "The game does not match what the server promised. Keep the record, and tell whoever runs this copy.";
    return { tone: "bad", icon: "close", title: "This deal fails the check", words };
  }
  if (witnessed) {
    const words =
      "Your browser has just checked it. Nobody chose these cards, and nobody changed them along the way.";
    return { tone: "good", icon: "shield", title: "The deal was fair", words };
  }
  const words =
    "But this browser did not see the game begin, so it cannot say that the secret was sealed in advance.";
  return { tone: "plain", icon: "shield", title: "The cards match the shuffle", words };
}

/** @param {Findings} findings @param {boolean} witnessed @returns {Step[]} */
export const stepsOf = (findings, witnessed) => [
  secretStep(findings, witnessed),
  seedStep(findings, witnessed),
  cardsStep(findings),
];

/** @param {Findings} findings @param {boolean} witnessed @returns {Step} */
function secretStep({ secretKept }, witnessed) {
  if (!secretKept) {
    const words = "The one revealed is not the one that was sealed before the game.";
    return { outcome: "failed", title: "The server changed its secret.", words };
  }
  const words = witnessed
    ? "It gave your browser the secret’s fingerprint before the game, and the secret it has now revealed fits."
    : "The secret fits the fingerprint stored with the game.";
  const title = witnessed ? "The server sealed a secret." : "The seal is whole.";
  return { outcome: "passed", title, words };
}

/** @param {Findings} findings @param {boolean} witnessed @returns {Step} */
function seedStep({ seedUsed }, witnessed) {
  if (!witnessed) {
    const words =
      "Only the browser that began the game can vouch for the random number added to the secret.";
    return { outcome: "unknown", title: "Your part is not on record here.", words };
  }
  if (!seedUsed) {
    const words = "The server names a different random number from the one your browser sent.";
    return { outcome: "failed", title: "Your part was left out.", words };
  }
  const words = "Your browser added a random number that the server could not have foreseen.";
  return { outcome: "passed", title: "Then you shuffled too.", words };
}

/** @param {Findings} findings @returns {Step} */
function cardsStep({ cardsFollow, draws }) {
  if (cardsFollow) {
    const cards = draws.flatMap((draw) => draw.came).length;
    const words = `Shuffling again from the two gives all ${cards} cards that were dealt or cut, each in its place.`;
    return { outcome: "passed", title: "Every card follows.", words };
  }
  const deal = draws.find((draw) => !isDue(draw))?.deal;
  const words = `They first differ from the shuffle in ${deal ? `deal ${deal}` : "the cut for deal"}.`;
  return { outcome: "failed", title: "The cards do not follow.", words };
}

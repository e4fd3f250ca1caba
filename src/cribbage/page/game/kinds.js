/** Every kind of game that the page knows, by the server's name for it. */

/** @import { View } from "../wire.js" */

/**
 * The races round the board. `places` names the other seats, clockwise from the host's.
 * @type {Record<string, {title: string, help: string, places: string[], oneLength?: boolean}>}
 */
export const RACES = {
  "two-player": {
    title: "Two-handed",
    help: "The usual game: six cards each.",
    places: ["Your opponent"],
  },
  "three-player": {
    title: "Three-handed",
    help: "Five cards each, and each plays alone.",
    places: ["On your left", "On your right"],
  },
  "four-player": {
    title: "Four-handed",
    help: "Two against two. Partners sit opposite, and share a score.",
    places: ["On your left", "Your partner", "On your right"],
  },
  "five-card": {
    title: "Five-card",
    help: "The old pub game for two: keep three cards, and race to 61.",
    places: ["Your opponent"],
    oneLength: true,
  },
};

/** @type {[string, string][]} */
export const RACES_BY_TITLE = Object.entries(RACES).map(([kind, { title }]) => [kind, title]);

/** The forms of Solitaire. @type {Record<string, {name: string, title: string, help: string}>} */
export const FORMS = {
  solitaire: {
    name: "Four deals",
    title: "Solitaire",
    help: "The classic game, which uses the whole pack.",
  },
  "one-deal-solitaire": {
    name: "One deal",
    title: "One-deal Solitaire",
    help: "The first deal alone, for a quick game.",
  },
  "pegging-solitaire": {
    name: "With pegging",
    title: "Pegging Solitaire",
    help: "Four deals, and you also play out both hands for pegs.",
  },
};

/** What a game is called that began on the analysis board, or in a review. */
export const PLAYED_OUT = "Played out from a position";

/** As "Five-card" or "Pegging Solitaire". @param {string} kind */
export function titleOf(kind) {
  if (kind === "two-player") return "Cribbage";
  return (RACES[kind] ?? FORMS[kind])?.title ?? kind;
}

/**
 * Whether it is a game that `/` or `/solitaire` plays: two-handed against
 * the computer, or Solitaire. Three-handed against two computers is solo too, but is neither.
 * @param {Pick<View, "game" | "solo">} game
 */
export const isUsualGame = ({ game, solo }) => solo && (game === "two-player" || game in FORMS);

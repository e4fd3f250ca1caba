/** The kinds of cribbage that are a race round the board. */

/**
 * `places` names the other seats, clockwise from the host's.
 * @type {Record<string, {title: string, help: string, places: string[], oneLength?: boolean}>}
 */
export const KINDS = {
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
export const KINDS_BY_TITLE = Object.entries(KINDS).map(([kind, { title }]) => [kind, title]);

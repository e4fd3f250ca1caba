/** The ways from Home to the other games, and to study. Each is fetched when it is opened. */

import { PegMark } from "../board/peg.js";
import { address } from "../lib/addresses.js";
import { Icon } from "../ui/icon.js";
import { h } from "../vendor/preact.js";
import { Spread } from "./spread.js";

/** @import { Controls, Game } from "../table/types.js" */
/** @import { IconName } from "../ui/icon.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @param {ComponentChildren} picture @param {ComponentChildren} label @param {() => void} onClick */
const way = (picture, label, onClick) =>
  h("button", { type: "button", onClick }, h("span", { class: "picture" }, picture), label);

const MORE_GAMES = h(
  "span",
  null,
  "Three, four or ",
  h("span", { class: "unbroken" }, "five-card"),
);

/** @param {(string | null)[]} cards */
const spread = (...cards) => h(Spread, { cards });

/** @param {{game: Game, controls: Controls}} props `game` has the main action already */
export const Ways = ({ game, controls: { open } }) =>
  h(
    "nav",
    { class: "ways", "aria-label": "Other ways to play" },
    way([spread("7H"), spread("8S")], "Play a friend", () => open("invite")),
    game.kind === "solitaire"
      ? way(spread(null, "5H"), "Play the computer", () => open("new-game", { game: "two-player" }))
      : way(spread(null, "AS"), "Solitaire", () => open("new-game", { game: "solitaire" })),
    way(spread("3D", "4C", "5H"), MORE_GAMES, () => open("more-games")),
    h(
      "a",
      { href: address("/pegboard") },
      h("span", { class: "picture" }, h(PegMark, { look: "you" }), h(PegMark, { look: "rival" })),
      "Peg a real game",
    ),
  );

/** @param {IconName} name @param {string} label @param {() => void} onClick */
const quietWay = (name, label, onClick) =>
  h("button", { type: "button", class: "button quiet", onClick }, h(Icon, { name }), label);

/** @param {{controls: Controls}} props */
export const WaysToStudy = ({ controls: { open } }) =>
  h(
    "nav",
    { class: "ways-to-study", "aria-label": "Study, and clubs" },
    quietWay("cards", "Today’s hand", () => open("today")),
    quietWay("chart", "Your games", () => open("history")),
    quietWay("book", "Learn", () => open("learn")),
    h("a", { class: "button quiet", href: address("/club") }, h(Icon, { name: "people" }), "Club"),
  );

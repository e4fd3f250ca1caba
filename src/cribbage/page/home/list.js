/** The games that are going, each as a place on the felt. Whoever waits for the player comes first. */

import { PegMark } from "../board/peg.js";
import { classes } from "../lib/classes.js";
import { linkToTable } from "../lib/navigation.js";
import { isOpen } from "../lib/occupants.js";
import { loadStyles } from "../lib/styles.js";
import { Icon, IconButton } from "../ui/icon.js";
import { useId } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { putAway } from "./listed.js";
import { Spread } from "./spread.js";
import {
  detailsOf,
  isBetweenGames,
  keepsSomeoneWaiting,
  seatsBySide,
  stateOf,
  titleOf,
} from "./standing.js";

/** @import { Listed } from "./watch.js" */
/** @import { Controls } from "../table/types.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

export const styled = loadStyles(new URL("./list.css", import.meta.url));

const LOOKS = /** @type {const} */ (["you", "rival", "third"]);
const FEW = 2;
const CARRY_ON = "Carry on";
const FACE_DOWN = [null, null, null];

/** @param {Listed} game */
const expectsMore = (game) => isBetweenGames(game) || Boolean(game.rematch?.awaited.length);

/** A game goes under the first heading that it fits. @type {[string, (game: Listed) => boolean][]} */
const HEADINGS = [
  ["Waiting for you", (game) => keepsSomeoneWaiting(game) && !game.unreachable],
  [CARRY_ON, (game) => !game.over || expectsMore(game)],
  ["Ended lately", () => true],
];

/** A lane of holes for each side, with its peg. @param {{scores: number[], length: number}} props */
const Lanes = ({ scores, length }) =>
  h(
    "span",
    { class: "lanes" },
    scores.map((score, side) =>
      h(
        "span",
        { class: LOOKS[side], style: { "--along": Math.min(score / length, 1) } },
        h(PegMark, { look: LOOKS[side] }),
      ),
    ),
  );

/**
 * @param {object} props
 * @param {{href: string}} props.link
 * @param {ComponentChildren} props.picture
 * @param {ComponentChildren} props.title
 * @param {ComponentChildren} props.state
 * @param {ComponentChildren} props.details
 * @param {number[]} props.scores by side, or none before the game begins
 * @param {number} props.length of the track
 * @param {string} [props.look]
 * @param {() => void} props.onPutAway
 */
export function Row({ link, picture, title, state, details, scores, length, look, onPutAway }) {
  const id = useId();
  return h(
    "li",
    { class: classes("game-row", look) },
    h(
      "a",
      link,
      h("span", { class: "picture" }, picture),
      h("b", { id }, title),
      " ",
      h("span", { class: "row-score" }, scores.join("–")),
      " ",
      h("span", { class: "state" }, state),
      " ",
      h("small", null, details),
      scores.length > 0 && h(Lanes, { scores, length }),
    ),
    h(IconButton, { icon: "close", label: "Put away", "aria-describedby": id, onClick: onPutAway }),
  );
}

/** @param {Listed} game */
function pictureOf(game) {
  if (isOpen(game) && !game.over) return h(Icon, { name: "letter" });
  return h(Spread, { cards: game.hand.length ? game.hand : FACE_DOWN });
}

/** @param {Listed} game */
function lookOf(game) {
  if (game.unreachable || (game.over && !expectsMore(game))) return "resting";
  return keepsSomeoneWaiting(game) ? "waits" : undefined;
}

/**
 * @param {object} props
 * @param {Listed[]} props.games
 * @param {Parameters<typeof Row>[0] | null} [props.pegged] the game on the pegboard
 * @param {Controls} props.controls
 * @param {() => void} props.onChange
 */
export function GameList({ games, pegged, controls, onChange }) {
  /** @param {Listed} game */
  function onPutAway(game) {
    // Nobody is affected, and so there is nothing to ask.
    if (lookOf(game) !== "resting") return controls.open("put-away", { id: game.id });
    putAway(game.id);
    onChange();
  }

  /** @param {Listed} game */
  const row = (game) =>
    h(Row, {
      key: game.id,
      link: linkToTable(game.id),
      picture: pictureOf(game),
      title: titleOf(game),
      state: stateOf(game),
      details: detailsOf(game),
      scores:
        isOpen(game) && !game.deal ? [] : seatsBySide(game).map((seat) => game.seats[seat].score),
      length: game.target ?? (game.to_beat ?? 0) + 1,
      look: lookOf(game),
      onPutAway: () => onPutAway(game),
    });

  return HEADINGS.map(([title], at) => {
    const under = games.filter((game) => HEADINGS.findIndex(([, fits]) => fits(game)) === at);
    const first = title === CARRY_ON && pegged && h(Row, pegged);
    if (!(under.length || first)) return null;
    return h(
      "section",
      { key: title, class: classes(games.length + Number(Boolean(pegged)) <= FEW && "roomy-list") },
      h("h2", { class: "eyebrow" }, title),
      h("ul", null, first, under.map(row)),
    );
  });
}

/** The night on a screen across the room. It turns its own pages, and needs no touching. */

import { keepAwake } from "../pegboard/awake.js";
import { toggleFullScreen } from "../table/tools.js";
import { Icon, IconButton } from "../ui/icon.js";
import { named } from "../ui/name.js";
import { useEffect, useReducer } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { byName, isDone, roundInPlay } from "./games.js";
import { hrefOf } from "./places.js";
import { cardText, namesText, placeText, roundName, sideText } from "./words.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { NightView } from "../wire.js" */

/** @typedef {[mark: ComponentChildren, words: ComponentChildren, figure?: ComponentChildren]} Row */
/** @typedef {{title: string, rows: Row[], columns: number}} Page */

const PAGE_MS = 10_000;
const ROWS = 8;
const LETTERS_THAT_FIT = 15;
const SMALLEST_NAME = 0.66;

/** A long name is set smaller before any of it is cut off. @param {string} name */
function fitted(name) {
  const scale = Math.max(SMALLEST_NAME, Math.min(1, LETTERS_THAT_FIT / name.length));
  return h("span", { class: "fitted", style: { "--scale": scale } }, named(name));
}

/** @param {NightView} night @returns {Page[]} */
function lists(night) {
  const { standings, names, knockout, heading } = night;
  const round = roundInPlay(night);
  /** @type {Page[]} */
  const all = [];
  if (knockout) all.push(knockoutList(night, knockout));
  const places = standings.map((card) => {
    const why = card.ahead_on && h("small", null, `ahead on ${card.ahead_on}`);
    return /** @type {Row} */ ([
      placeText(card),
      [fitted(names[card.player]), why],
      cardText(card.written),
    ]);
  });
  all.push({ title: heading.finished ? "Final standings" : "Standings", rows: places, columns: 2 });
  if (round && !isDone(round) && !heading.finished && !knockout) {
    /** @type {Row[]} */
    const rows = round.games.map(({ table, players: [one, other] }) => [
      table,
      [named(names[one]), h("i", null, " v "), named(names[other])],
    ]);
    if (round.out.length)
      rows.push(["–", [namesText(night, round.out), h("i", null, " sits out")]]);
    all.push({ title: `${roundName(round)}: tables`, rows, columns: rows.length > ROWS ? 2 : 1 });
  }
  if (!round && !knockout) {
    const here = byName(
      night.here.filter((player) => player in names),
      names,
    );
    all.push({ title: "Here tonight", rows: here.map((x) => ["", named(names[x])]), columns: 2 });
  }
  return all;
}

/** The round that is being played, or the final. @param {NightView} night @param {import("../wire.js").KnockoutView} knockout @returns {Page} */
function knockoutList(night, { rounds }) {
  const going = rounds.find(({ matches }) => matches.some(({ winner }) => winner === null));
  const { name, matches } = going ?? rounds[rounds.length - 1];
  /** @type {Row[]} */
  const rows = matches.map(({ sides, wins, winner, bye }) => {
    const [one, other] = sides.map((side) =>
      h(
        side === winner && !bye ? "mark" : "span",
        null,
        side === null ? "" : sideText(night, side),
      ),
    );
    return bye ? ["", one, "Bye"] : ["", [one, h("i", null, " v "), other], wins.join("–")];
  });
  return { title: name, rows, columns: 1 };
}

/** @param {Page} list @returns {Page[]} */
function pagesOf(list) {
  const pages = Math.ceil(list.rows.length / (ROWS * list.columns));
  const size = Math.ceil(list.rows.length / pages);
  return Array.from({ length: pages }, (_, at) => ({
    ...list,
    rows: list.rows.slice(at * size, (at + 1) * size),
  }));
}

/** @param {{night: NightView, place: string[], stale: boolean}} props */
export function Television({ night, place, stale }) {
  const [turns, turn] = useReducer((count) => count + 1, 0);
  useEffect(() => keepAwake(Number.POSITIVE_INFINITY), []);
  useEffect(() => {
    const timer = setTimeout(turn, PAGE_MS);
    return () => clearTimeout(timer);
  }, [turns]);
  const pages = lists(night).flatMap(pagesOf);
  const { title, rows, columns } = pages[turns % pages.length] ?? { title: "Welcome", rows: [] };
  const lines = rows.map(([mark, words, figure]) =>
    h("li", null, h("b", null, mark), h("span", null, words), h("strong", null, figure)),
  );
  const across = rows.length > ROWS ? columns : 1;
  const style = { "--columns": across, "--rows": Math.ceil(rows.length / across) };
  const leave = { class: "button quiet", href: hrefOf(place), "aria-label": "Back to the night" };
  return h(
    "main",
    { class: "television" },
    h("header", null, h("h1", null, title), h("p", { dir: "auto" }, night.club)),
    h("ol", { style, class: across > 1 ? "in-columns" : undefined }, lines),
    h(
      "footer",
      null,
      h("a", leave, h(Icon, { name: "back" })),
      document.fullscreenEnabled &&
        h(IconButton, { icon: "expand", label: "Full screen", onClick: toggleFullScreen }),
      h("p", null, stale && "No signal. This may be old."),
      pages.length > 1 && [
        `${(turns % pages.length) + 1} of ${pages.length}`,
        h(IconButton, { icon: "forward", label: "Next page", onClick: () => turn(null) }),
      ],
    ),
  );
}

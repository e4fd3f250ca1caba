/** The two faces of a card, 100 by 140. The style sheet shows the one that suits its size. */

import { RANK_HEIGHT, RANK_OUTLINES } from "../art/ranks.js";
import { RANKS } from "../lib/cards.js";
import { useLayoutEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Pip } from "./suit.js";

/**
 * Where the pips of the 2 to the 10 stand, as heights from -1 to 1: [at both sides, down the
 * middle].
 */
const PIP_LAYOUTS = [
  [[], [-1, 1]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -0.33, 0.33, 1], [0]],
  [
    [-1, -0.33, 0.33, 1],
    [-0.67, 0.67],
  ],
];

/** The line round a court figure, open at the two indices. */
const FRAME = "M27 16H85V90M73 124H15V50";

/** @param {string} card */
const isCourt = (card) => "JQK".includes(card[0]);

/** @param {{card: string, x: number, y: number, width: number}} props */
function Figure({ card, x, y, width }) {
  const href = new URL(`../art/courts/${card}.svg`, import.meta.url).href;
  return h("image", { href, x, y, width, height: (width * 20) / 13 });
}

/** @param {{card: string, x: number, y: number, height: number}} props */
function Rank({ card, x, y, height }) {
  return h("path", {
    class: "rank haloed",
    d: RANK_OUTLINES[card[0]],
    "stroke-width": 16,
    transform: `translate(${x} ${y}) scale(${height / RANK_HEIGHT})`,
  });
}

/** @param {{card: string}} props */
function IndexFace({ card }) {
  const suit = card[1];
  return h(
    "g",
    { class: "index-face" },
    isCourt(card)
      ? h(Figure, { card, x: 0, y: 51, width: 112 })
      : h(Pip, { suit, x: 65, y: 105, size: 52 }),
    h(Rank, { card, x: 26, y: 48, height: 41 }),
    h(Pip, { suit, x: 23, y: 74, size: 30, haloed: true }),
  );
}

/** @param {{card: string}} props */
function Pips({ card }) {
  const suit = card[1];
  if (card[0] === "A") return h(Pip, { suit, x: 50, y: 70, size: 46 });
  const [sides, middle] = PIP_LAYOUTS[RANKS.indexOf(card[0]) - 1];
  /** @param {number} x @param {number[]} heights */
  const column = (x, heights) =>
    heights.map((at) => h(Pip, { suit, x, y: 70 + at * 39, size: 19, inverted: at > 0 }));
  return h("g", null, column(36, sides), column(50, middle), column(64, sides));
}

/** @param {{card: string}} props */
function FullFace({ card }) {
  /** @param {number} turn */
  const corner = (turn) =>
    h(
      "g",
      { transform: `rotate(${turn} 50 70)` },
      h(Rank, { card, x: 14, y: 28, height: 22.5 }),
      h(Pip, { suit: card[1], x: 13.5, y: 41.5, size: 14, haloed: true }),
    );
  return h(
    "g",
    { class: "full-face" },
    isCourt(card)
      ? [h(Figure, { card, x: 15, y: 16, width: 70 }), h("path", { class: "frame", d: FRAME })]
      : h(Pips, { card }),
    corner(0),
    corner(180),
  );
}

/** A phone never shows the full face, which has most of a card's elements, so it makes none. */
const roomy = matchMedia("(min-width: 601px)");

function useRoom() {
  const [room, setRoom] = useState(roomy.matches);
  useLayoutEffect(() => {
    const follow = () => setRoom(roomy.matches);
    roomy.addEventListener("change", follow);
    return () => roomy.removeEventListener("change", follow);
  }, []);
  return room;
}

/** @param {{card: string}} props */
export function CardFace({ card }) {
  const room = useRoom();
  return h(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": true },
    h(IndexFace, { card }),
    room && h(FullFace, { card }),
  );
}

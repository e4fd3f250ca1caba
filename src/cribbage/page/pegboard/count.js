/** Counts a hand or the play from its ranks. Suits are asked about only where they could score. */

import { cardName, RANKS, rankIndex, SUITS } from "../lib/cards.js";
import { classes } from "../lib/classes.js";
import { recall, remember } from "../lib/storage.js";
import { capitalised } from "../lib/words.js";
import { Chip } from "../ui/card.js";
import { CountRows } from "../ui/count-rows.js";
import { Icon } from "../ui/icon.js";
import { aboutName } from "../ui/name.js";
import { OneOf } from "../ui/options.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { useCounted } from "./counting.js";

/** @import { HandCounts, LaidCard, PlayCount, SuitedCount } from "../wire.js" */
/** @import { Peg } from "./log.js" */

/** @typedef {keyof typeof KINDS} Kind */

const KINDS = {
  hand: { label: "Hand", cards: 5 },
  crib: { label: "Crib", cards: 5 },
  "five-card": { label: "Five-card", cards: 4 },
  play: { label: "The play", cards: 16 },
};
const LAST_HAND = "pegboard-hand";

/** @param {{name: string, onPeg: (points: number, counted: Pick<Peg, "why" | "crib">) => void}} props */
export function Count({ name, onPeg }) {
  const [kind, setKind] = useState(() => recall(LAST_HAND, /** @type {Kind} */ ("hand")));
  const [given, setGiven] = useState(/** @type {string[]} */ ([]));
  const [suits, setSuits] = useState(0);
  const ranks = given.slice(0, KINDS[kind].cards);
  const [playing, full] = [kind === "play", ranks.length === KINDS[kind].cards];
  const query = `ranks=${ranks.join("+")}`;
  const path = playing ? `play?${query}` : `hand?${query}&crib=${kind === "crib"}`;
  /** @type {ReturnType<typeof useCounted<Partial<HandCounts & PlayCount>>>} */
  const { answer, meanwhile } = useCounted(
    (playing ? ranks.length : full) ? `/api/pegboard/${path}` : null,
  );
  const { counts = [], plays = [] } = answer ?? {};
  const points = playing ? plays.at(-1)?.points : counts[suits]?.total;

  /** @param {string[]} ranks */
  function give(ranks) {
    setGiven(ranks);
    setSuits(0);
  }
  /** @param {string} rank */
  const fits = (rank) => !full && ranks.filter((one) => one === rank).length < SUITS.length;
  const add = (/** @type {string} */ rank) => fits(rank) && give([...ranks, rank]);
  const back = () => give(ranks.slice(0, -1));
  const pegButton = useTyping(add, back, full && !playing);

  /** @param {Kind} kind */
  function choose(kind) {
    if (kind === "hand" || kind === "five-card") remember(LAST_HAND, kind);
    setKind(kind);
    setSuits(0);
  }

  function peg() {
    if (points === undefined) return;
    const what = kind === "five-card" ? "Hand" : KINDS[kind].label;
    onPeg(points, { why: `${what}: ${ranks.map(rankIndex).join(" ")}`, crib: kind === "crib" });
  }

  const among = Object.entries(KINDS).map(([kind, { label }]) => [kind, label]);
  const told = playing ? h(Plays, { plays }) : counts[suits] && h(CountRows, counts[suits]);
  return h(
    "div",
    { class: classes("counter", playing && "playing", full && !playing && "counted") },
    h(OneOf, /** @type {any} */ ({ legend: "Count", among, value: kind, onChange: choose })),
    !playing && h(Slots, { ranks, size: KINDS[kind].cards }),
    h(
      "div",
      { class: "told", role: "status", tabIndex: 0 },
      answer ? told : meanwhile || promptFor(kind, ranks),
    ),
    (playing || !full) && h(RankKeys, { fits, add }),
    !playing &&
      full &&
      h(
        "div",
        { class: "suits-asked" },
        counts.length > 1 && h(Suits, { counts, suits, onChange: setSuits }),
      ),
    h(
      "div",
      { class: "counter-foot" },
      h(
        "button",
        {
          type: "button",
          class: "button",
          "aria-label": "Erase the last card",
          "data-repeats": true,
          onClick: back,
        },
        h(Icon, { name: "back" }),
        "Erase",
      ),
      h(
        "button",
        {
          ref: pegButton,
          type: "button",
          class: "button primary",
          "aria-disabled": points === undefined,
          onClick: peg,
        },
        aboutName(points === undefined ? "Peg for " : `Peg ${points} for `, name),
      ),
    ),
  );
}

/** A keyboard gives ranks too, with 0 or T for a ten. @param {(rank: string) => unknown} add @param {() => void} back @param {boolean} done */
function useTyping(add, back, done) {
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey({ key, ctrlKey, metaKey, altKey, repeat }) {
      if (ctrlKey || metaKey || altKey || repeat) return;
      const rank = key === "0" ? "T" : key.toUpperCase();
      if (key === "Backspace") back();
      else if (RANKS.includes(rank)) add(rank);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  // The keys go once the hand is whole.
  useLayoutEffect(() => void (done && button.current?.focus()), [done]);
  return button;
}

/** @param {Kind} kind @param {string[]} ranks */
function promptFor(kind, ranks) {
  if (kind === "play") return h("p", null, "Tap both players’ cards, in the order laid.");
  const held = KINDS[kind].cards - 1;
  const cards = `${held === 3 ? "three" : "four"} cards in the ${kind === "crib" ? "crib" : "hand"}`;
  return h("p", null, ranks.length < held ? `Tap the ${cards}.` : "Now tap the starter.");
}

/** @param {{ranks: string[], size: number}} props */
function Slots({ ranks, size }) {
  const slots = Array.from({ length: size }, (_, at) => {
    const starter = at === size - 1;
    return ranks[at]
      ? h(Chip, { card: ranks[at], starter })
      : h("span", { class: classes("slot", at === ranks.length && "next") }, starter && "Starter");
  });
  return h("div", { class: "slots" }, slots);
}

/** @param {{fits: (rank: string) => boolean, add: (rank: string) => unknown}} props */
function RankKeys({ fits, add }) {
  const keys = RANKS.map((rank) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        "aria-label": cardName(rank),
        "aria-disabled": !fits(rank),
        onClick: () => add(rank),
      },
      rankIndex(rank),
    ),
  );
  return h(
    "div",
    { class: "rank-keys", role: "group", "aria-label": "Ranks", "data-repeats": true },
    keys,
  );
}

/** @param {{counts: SuitedCount[], suits: number, onChange: (suits: number) => void}} props */
function Suits({ counts, suits, onChange }) {
  const flush = counts.some((one) => one.flush) && "flush";
  const nobs = counts.some((one) => one.nobs && !one.flush) && "jack of the starter’s suit";
  const certain = counts[0].nobs;
  /** @param {SuitedCount} count */
  const label = ({ flush, nobs }) =>
    flush ? `Flush of ${flush}` : nobs > certain ? "His nobs" : "No";
  return h(OneOf, {
    legend: `${capitalised([flush, nobs].filter(Boolean).join(", or "))}?`,
    among: counts.map((count, at) => /** @type {[number, string]} */ ([at, label(count)])),
    value: suits,
    onChange: (at) => onChange(Number(at)),
  });
}

/** The latest first, where it is in view. @param {{plays: LaidCard[]}} props */
function Plays({ plays }) {
  const rows = plays.map(({ card, count, points, call }) =>
    h(
      "li",
      null,
      h(Chip, { card }),
      h("b", null, count),
      h("span", null, points ? capitalised(call) : "No score"),
    ),
  );
  return [
    h("p", { class: "help" }, "A go, or the last card, pegs 1 more, unless it makes 31."),
    h("ol", { class: "plays", reversed: true }, rows.toReversed()),
  ];
}

/** Which shuffle to play: a random one, or one that was chosen and so carries no proof. */

import { Counting } from "../table/pickers.js";
import { OneOf } from "../ui/options.js";
import { h } from "../vendor/preact.js";

/** @typedef {{kind: string, date?: string, code?: string}} Shuffle */

/** @type {Record<string, {name: string, label?: string, help: string}>} */
const KINDS = {
  random: { name: "Random", help: "A fresh shuffle, which you can check afterwards." },
  daily: {
    name: "Today’s",
    label: "deal of the day",
    help: "A chosen shuffle: the same for everyone today.",
  },
  winnable: {
    name: "Winnable",
    label: "winnable",
    help: "A chosen shuffle: one that best play wins.",
  },
  shared: {
    name: "Shared",
    label: "shared",
    help: "A chosen shuffle: the one in the link you opened.",
  },
  replay: { name: "Replay", label: "replayed", help: "" },
};

/** The date on the player's own calendar. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function linkedShuffle() {
  const code = new URLSearchParams(location.search).get("shuffle");
  return code ? { shuffle: { kind: "shared", code } } : null;
}

/** @param {string} code */
export const linkTo = (code) => `${location.origin}/solitaire?shuffle=${encodeURIComponent(code)}`;

/** @param {import("../game/types.js").View} view */
export function shuffleLabel({ chosen }) {
  return chosen && `Chosen: ${KINDS[chosen.split(" ")[0]]?.label ?? chosen}`;
}

/** @param {string} kind @returns {{shuffle?: Shuffle}} */
function optionsFor(kind) {
  if (kind === "shared") return linkedShuffle() ?? {};
  if (kind === "daily") return { shuffle: { kind, date: today() } };
  return kind === "random" ? {} : { shuffle: { kind } };
}

/** @param {import("../table/types.js").ChoicesProps} props */
export function Choices({ options, onChange }) {
  const value = /** @type {{shuffle?: Shuffle}} */ (options).shuffle?.kind ?? "random";
  const kinds = [...(linkedShuffle() ? ["shared"] : []), "random", "daily", "winnable"];
  return [
    h(OneOf, {
      legend: "Shuffle",
      among: kinds.map((kind) => /** @type {[string, string]} */ ([kind, KINDS[kind].name])),
      value,
      onChange: (kind) => onChange(optionsFor(String(kind))),
      help: KINDS[value].help,
    }),
    h(Counting, { alone: true }),
  ];
}

/** Which shuffle to play: a random one, or one that was chosen and so carries no proof. */

import { playsHere } from "../device/status.js";
import { address } from "../lib/addresses.js";
import { today } from "../lib/calendar.js";
import { OneOf } from "../ui/options.js";
import { h } from "../vendor/preact.js";
import { linkedCode } from "./link.js";

/** @import { Choices, PickerProps } from "../table/types.js" */

/** Only a shuffle that the server makes has a proof. */
const PROVED = "A fresh shuffle, which you can check afterwards.";

/** @type {Record<string, {name: string, label?: string, help: string}>} */
const KINDS = {
  random: { name: "Random", help: "A fresh shuffle." },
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

/** @param {string} shuffle its code @param {string} form */
export function linkTo(shuffle, form) {
  const query = new URLSearchParams(form === "solitaire" ? { shuffle } : { form, shuffle });
  return location.origin + address(`/solitaire?${query}`);
}

/** @param {import("../wire.js").View} view */
export function shuffleLabel({ chosen }) {
  return chosen && `Chosen: ${KINDS[chosen.split(" ")[0]]?.label ?? chosen}`;
}

const kindsOnOffer = () => [...(linkedCode() ? ["shared"] : []), "random", "daily", "winnable"];

/** @param {Choices} choices */
export const shuffleKind = ({ shuffle }) =>
  kindsOnOffer().find((kind) => kind === shuffle) ?? kindsOnOffer()[0];

/** Made as the game starts, so that today is today. @param {Choices} choices */
export function shuffleTerms(choices) {
  const kind = shuffleKind(choices);
  if (kind === "shared") return { kind, code: linkedCode() };
  if (kind === "daily") return { kind, date: today() };
  return kind === "random" ? undefined : { kind };
}

/** @param {PickerProps} props */
export function ShufflePicker({ values, onChange }) {
  const value = shuffleKind(values);
  return h(OneOf, {
    legend: "Shuffle",
    among: kindsOnOffer().map((kind) => /** @type {[string, string]} */ ([kind, KINDS[kind].name])),
    value,
    onChange: (kind) => onChange({ shuffle: String(kind) }),
    help: value === "random" && !playsHere() ? PROVED : KINDS[value].help,
  });
}

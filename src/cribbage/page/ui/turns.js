/** A quiet sign that other games wait for the player. */

import { useTurnsElsewhere } from "../lib/turns.js";
import { h } from "../vendor/preact.js";

export function Turns() {
  const count = useTurnsElsewhere();
  if (!count) return null;
  const words = ` ${count === 1 ? "waits" : "wait"} for you`;
  return h("span", { class: "turns" }, count, h("span", { class: "visually-hidden" }, words));
}

/** A sheet of the score pad, laid on the mat. */

import { h } from "../vendor/preact.js";
import { useFit } from "./fit.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

const STEPS = ["snug", "small", "terse", "boardless", "scrolls"];

/** @param {{name: string, children?: ComponentChildren}} props */
export function Pad({ name, children }) {
  const [ref] = useFit(STEPS);
  return h("div", { ref, class: "fitted" }, h("div", { class: `pad pad-page ${name}` }, children));
}

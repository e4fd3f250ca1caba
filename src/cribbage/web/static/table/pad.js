/** A sheet of the score pad, laid on the mat. */

import { h } from "../vendor/preact.js";
import { useFit } from "./fit.js";

const STEPS = ["snug", "small", "terse", "boardless"];

/** @param {{name: string, children?: import("../vendor/preact.js").ComponentChildren}} props */
export function Pad({ name, children }) {
  const [ref] = useFit(STEPS);
  return h("div", { ref, class: "fitted" }, h("div", { class: `pad leaf ${name}` }, children));
}

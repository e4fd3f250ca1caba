/** The four suits, each drawn in a square from -50 to 50. */

import { h } from "../vendor/preact.js";

/** @type {Record<string, string>} */
const OUTLINES = {
  C: "M0-49a23 23 0 0 1 18 37 23 23 0 1 1-13 30q2 20 14 30h-38q12-10 14-30a23 23 0 1 1-13-30A23 23 0 0 1 0-49z",
  D: "M0-50Q18-22 41 0 18 22 0 50-18 22-41 0-18-22 0-50z",
  H: "M0-24C4-37 13-45 25-45c14 0 23 11 23 25C48 6 16 22 0 48-16 22-48 6-48-20c0-14 9-25 23-25 12 0 21 8 25 21z",
  S: "M0-50C14-27 45-13 45 11c0 13-9 21-20 21-9 0-16-4-20-11q2 18 13 27h-36q11-9 13-27c-4 7-11 11-20 11-11 0-20-8-20-21C-45-13-14-27 0-50z",
};

/**
 * A pip within a larger drawing.
 * @param {{suit: string, x: number, y: number, size: number, inverted?: boolean, haloed?: boolean}} props
 */
export function Pip({ suit, x, y, size, inverted, haloed }) {
  return h("path", {
    d: OUTLINES[suit],
    class: haloed ? "haloed" : undefined,
    "stroke-width": 22,
    transform: `translate(${x} ${y}) scale(${(inverted ? -size : size) / 100})`,
  });
}

/** A suit on its own. @param {{suit: string}} props */
export function Suit({ suit }) {
  return h(
    "svg",
    { viewBox: "-50 -50 100 100", "aria-hidden": true },
    h("path", { d: OUTLINES[suit] }),
  );
}

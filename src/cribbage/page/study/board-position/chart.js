/** Every pair of scores, shaded by whether to press or to defend. */

import { h } from "../../vendor/preact.js";

/** @import { Zone } from "../../wire.js" */

const RULED_EVERY = 30;

/** @param {{zones: Zone[], target: number, dealer: boolean}} props */
export function ParChart({ zones, target, dealer }) {
  const ruled = Array.from(
    { length: Math.ceil(target / RULED_EVERY) },
    (_, at) => at * RULED_EVERY,
  );

  /** Your score runs across and theirs up. @param {Zone} zone */
  function outline({ dealer: score, first, last }) {
    const length = last + 1 - first;
    return dealer
      ? `M${score} ${target - first}v${-length}h1v${length}z`
      : `M${first} ${target - score}h${length}v-1h${-length}z`;
  }

  /** The zones are the dealer's, and pone does the opposite. @param {string} aim */
  const shaded = (aim) =>
    h("path", {
      class: aim,
      d: zones
        .filter((zone) => (zone.aim === aim) === dealer)
        .map(outline)
        .join(""),
    });

  const label =
    "A chart of your score against theirs. Press in a band round each of your par holes, and " +
    "defend in a band round each of theirs, unless the game is as good as over.";
  return h(
    "figure",
    { class: "par-chart" },
    h(
      "svg",
      {
        viewBox: `-20 -4 ${target + 27} ${target + 22}`,
        role: "img",
        "aria-label": label,
        style: { fontSize: 2.4 + target / 40 },
      },
      h(
        "pattern",
        {
          id: "hatched",
          width: 2,
          height: 2,
          patternUnits: "userSpaceOnUse",
          patternTransform: "rotate(45)",
        },
        h("rect", { width: 1.2, height: 2 }),
      ),
      h("rect", { class: "ground", width: target, height: target }),
      shaded("press"),
      shaded("defend"),
      ruled.map((hole) => [
        h("path", { class: "rules", d: `M${hole} 0v${target}M0 ${target - hole}h${target}` }),
        h("text", { x: hole, y: target, dy: "1.2em" }, hole),
        h("text", { x: -2, y: target - hole, dy: "0.35em", class: "up" }, hole),
      ]),
      h("text", { x: target / 2, y: target, dy: "2.6em" }, "Your score"),
      h("text", { transform: `translate(-15 ${target / 2}) rotate(-90)` }, "Their score"),
    ),
    h(
      "figcaption",
      { class: "soft" },
      h("span", null, h("i", { class: "press" }), "Press"),
      h("span", null, h("i", { class: "defend" }), "Defend"),
      h("span", null, h("i", null), "Play as usual"),
    ),
  );
}

/** The player's best hand and best crib. */

import { h } from "../../vendor/preact.js";
import { Section } from "../parts/sections.js";
import { FiveCards } from "../parts/swatches.js";
import { day } from "../parts/words.js";

/** @param {import("../../wire.js").Figures} props */
export function Bests({ best_hand, best_crib }) {
  return Object.entries({ hand: best_hand, crib: best_crib }).map(
    ([part, best]) =>
      best &&
      h(
        Section,
        { title: `Your best ${part}: ${best.points}` },
        h(FiveCards, { ...best, label: best.date ? day(best.date) : `Your ${part}` }),
      ),
  );
}

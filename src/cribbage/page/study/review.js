/** The coach's review of a finished game. */

import "./parts/panel.js";
import { loadStyles } from "../lib/styles.js";
import { h } from "../vendor/preact.js";
import { useLoaded, Waiting } from "./parts/load.js";
import { labelsOf } from "./parts/words.js";
import { Balance } from "./review/balance.js";
import { Choices } from "./review/choices.js";
import { Costliest } from "./review/costliest.js";
import { Course } from "./review/course.js";
import { Keepsakes } from "./review/keepsakes.js";
import { Totals } from "./review/totals.js";
import { useVisits } from "./review/visits.js";

/** @import { Controls } from "../table/types.js" */
/** @import { PanelProps } from "./parts/panel.js" */
/** @import { Review } from "./types.js" */

await loadStyles(new URL("./review/review.css", import.meta.url));

/** @param {PanelProps} props */
export default function ReviewPanel({ id, table }) {
  const loaded = useLoaded(`/api/games/${id}/review`);
  if (!loaded.value) return h(Waiting, { loaded, words: "Going over the game…" });
  return h(Report, { review: loaded.value, table });
}

/** @param {{review: Review, table: Controls}} props */
function Report({ review, table }) {
  const visit = useVisits(review, table);
  return h(
    "div",
    { class: "study review flow roomy" },
    h(
      "div",
      { class: "flow summing-up" },
      h("p", { class: "eyebrow" }, labelsOf(review).join(" · ")),
      h("h3", null, review.headline),
      h("p", null, review.verdict),
    ),
    review.solitaire && h(Totals, review.solitaire),
    h(Course, { review, visit }),
    h(Costliest, { review, visit }),
    h(Balance, { review }),
    h(Choices, { review, visit }),
    h(Keepsakes, { review, table }),
  );
}

/** The hand of the day. It is answered once, and after that the answer is there to be read. */

import { get } from "../../api.js";
import { today } from "../../lib/calendar.js";
import { recallFor, rememberFor } from "../../lib/storage.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { WayBack } from "../parts/button.js";
import { useLoaded, Waiting } from "../parts/load.js";
import { day } from "../parts/words.js";
import { Question } from "./question.js";
import { answerTo } from "./requests.js";

/** @import { DrillQuestion } from "../../wire.js" */

const KEPT_AS = "hand-of-the-day";

/** @param {string} date */
async function load(date) {
  /** @type {{asked: DrillQuestion}} */
  const { asked } = await get(`/api/drills/daily?date=${date}`);
  const move = recallFor(KEPT_AS, asked.question, "");
  return { asked, given: move ? { move, answer: await answerTo(asked, move, false) } : undefined };
}

/** @param {{onLeave: () => void}} props */
export function Daily({ onLeave }) {
  const [date] = useState(today);
  const loaded = useLoaded(date, load);
  const { asked, given } = loaded.value ?? {};
  return [
    h(WayBack, { onClick: onLeave }, "All drills"),
    asked
      ? h(Question, {
          asked,
          given,
          heading: ["Hand of the day", day(date)],
          async ask(move) {
            const answer = await answerTo(asked, move);
            rememberFor(KEPT_AS, asked.question, move);
            return answer;
          },
          onward: "Done",
          onDone: onLeave,
        })
      : h(Waiting, { loaded, words: "Dealing…" }),
  ];
}

/** A drill: a few questions on one topic, and then how they went. */

import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button, WayBack } from "../parts/button.js";
import { Finding } from "../parts/finding.js";
import { useLoaded, Waiting } from "../parts/load.js";
import { Question } from "./question.js";
import { answerTo, nextQuestion } from "./requests.js";
import { titleOfTopic } from "./topics.js";

/** @import { Topic } from "../../table/types.js" */
/** @import { NextQuestion } from "../../wire.js" */

const QUESTIONS = 5;

/** @param {{topic: Topic, onLeave: () => void}} props */
export function Round({ topic, onLeave }) {
  const [marks, setMarks] = useState(/** @type {boolean[]} */ ([]));
  const [number, setNumber] = useState(0);
  // The next question is looked for while the answer to this one is being read.
  const ahead = useRef(/** @type {Promise<NextQuestion | null> | null} */ (null));
  const loaded = useLoaded(String(number), async () => {
    const early = ahead.current;
    ahead.current = null;
    return (await early) ?? nextQuestion(topic);
  });
  const asked = loaded.value?.asked;

  function body() {
    if (marks.length === QUESTIONS)
      return h(Result, { marks, onLeave, onMore: () => setMarks([]) });
    if (!loaded.value) return h(Waiting, { loaded, words: "Finding a question…" });
    if (!asked) return h(NoMistakes, { mended: number > 0, onLeave });
    return h(Question, {
      key: number,
      asked,
      heading: [titleOfTopic(topic), `${marks.length + 1} of ${QUESTIONS}`],
      async ask(move) {
        const answer = await answerTo(asked, move);
        ahead.current = nextQuestion(topic).catch(() => null);
        return answer;
      },
      onward: "Next",
      onDone({ right }) {
        setMarks([...marks, right]);
        setNumber(number + 1);
      },
    });
  }

  return [h(WayBack, { onClick: onLeave }, "All drills"), body()];
}

/** @param {{marks: boolean[], onMore: () => void, onLeave: () => void}} props */
function Result({ marks, onMore, onLeave }) {
  const right = marks.filter(Boolean).length;
  const missed = marks.length - right;
  return [
    h(
      Finding,
      {
        tone: missed ? "plain" : "good",
        icon: missed ? "undo" : "check",
        title: `${right} of ${marks.length} right`,
        focus: true,
      },
      missed
        ? `The ${missed === 1 ? "one" : "ones"} that you missed will come round again.`
        : "Well played.",
    ),
    h(
      "div",
      { class: "button-row" },
      h(Button, { onClick: onLeave }, "That will do"),
      h(Button, { look: "primary", onClick: onMore }, "Five more"),
    ),
  ];
}

/** @param {{mended: boolean, onLeave: () => void}} props */
function NoMistakes({ mended, onLeave }) {
  return [
    h(
      Finding,
      {
        tone: mended ? "good" : "plain",
        icon: "check",
        title: mended ? "All put right" : "Nothing to go over",
        focus: true,
      },
      "What you miss in a drill waits for you here, with the costliest slips of your finished games.",
    ),
    h(Button, { onClick: onLeave }, "Choose a drill"),
  ];
}

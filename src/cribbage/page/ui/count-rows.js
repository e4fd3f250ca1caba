/** A count, call by call, each with its cards. */

import { classes } from "../lib/classes.js";
import { capitalised } from "../lib/words.js";
import { h } from "../vendor/preact.js";
import { Chips } from "./card.js";

/** @import { Call } from "../wire.js" */

/**
 * @param {object} props
 * @param {Call[]} props.calls
 * @param {string | null} [props.starter]
 * @param {string[]} [props.misses] why something that looks like a score is not one
 * @param {string | null} [props.summary] what players call the whole: "a double run"
 * @param {boolean} [props.plain] without the notes for beginners
 * @param {number} [props.said] how many calls have been made; the rest keep their room, unseen
 * @param {boolean} [props.done] false while the count is still being told
 * @param {Call} [props.chosen]
 * @param {(call: Call) => void} [props.onChoose] makes each row a button
 */
export function CountRows(props) {
  const { calls, starter, misses = [], said = calls.length, done = true, chosen, onChoose } = props;

  /** @param {Call} call @param {number} at */
  function row(call, at) {
    const button = {
      type: "button",
      "aria-pressed": call === chosen,
      onClick: () => onChoose?.(call),
    };
    return h(
      "li",
      { class: classes(at >= said && "unsaid", call.cards.length === 5 && "long") },
      h(
        onChoose ? "button" : "div",
        { class: "call", ...(onChoose && button) },
        h(Chips, { cards: call.cards, starter }),
        h("span", { class: "call-words" }, capitalised(call.words)),
      ),
    );
  }

  const nothing = props.plain ? "Nineteen." : "Nineteen! That is to say, nothing at all.";
  const whole = calls.length ? props.summary && `${capitalised(props.summary)}.` : nothing;
  const remarks = [whole, ...(props.plain ? [] : misses)].filter(Boolean);
  return h(
    "div",
    { class: "count-rows" },
    calls.length > 0 && h("ol", { class: "calls" }, calls.map(row)),
    remarks.map((remark) => h("p", { class: classes("remark", !done && "unsaid") }, remark)),
  );
}

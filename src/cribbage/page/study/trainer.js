/** The trainer: a choice of short drills, and then one of them. */

import { settings } from "../lib/settings.js";
import { Icon } from "../ui/icon.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { BoardPosition } from "./board-position.js";
import { WayBack } from "./parts/button.js";
import { styled } from "./parts/panel.js";
import { Daily } from "./trainer/daily.js";
import { Round } from "./trainer/round.js";
import { titleOfTopic } from "./trainer/topics.js";

/** @import { IconName } from "../ui/icon.js" */
/** @import { Topic } from "../table/types.js" */

const Styled = styled(Trainer, new URL("./trainer/trainer.css", import.meta.url));
export default Styled;

/** @param {import("./parts/panel.js").PanelProps} props */
export const TodaysHand = (props) => h(Styled, { ...props, first: "Hand of the day" });

/** @typedef {Topic | "Hand of the day" | "Board position"} Subject */

/** @type {[Subject, IconName, string][]} */
const DRILLS = [
  ["Hand of the day", "flag", "One discard, the same for everyone."],
  [{ drill: "discard" }, "cards", "Which two go to the crib?"],
  [{ drill: "play" }, "steps", "Which card do you lay?"],
  [{ drill: "count" }, "plus", "What is the hand worth?"],
  [{}, "undo", "From your games and drills, until you get them right."],
  ["Board position", "chart", "When to press, and when to defend."],
];

/** @param {Subject} subject */
const titleOf = (subject) => (typeof subject === "string" ? subject : titleOfTopic(subject));

/** @param {import("./parts/panel.js").PanelProps & {first?: Subject}} props */
function Trainer({ topic, first }) {
  const [chosen, choose] = useState(/** @type {Subject | undefined} */ (first ?? topic));
  const [left, setLeft] = useState(-1);
  // What was pressed has gone, so the focus needs somewhere to be.
  useEffect(() => {
    const next = document.querySelector(chosen ? ".trainer .way-back" : `#drill-${left}`);
    /** @type {HTMLElement | null} */ (next)?.focus();
  }, [chosen]);

  function onLeave() {
    setLeft(
      Math.max(
        DRILLS.findIndex(([drill]) => drill === chosen),
        0,
      ),
    );
    choose(undefined);
  }

  function body() {
    if (chosen === "Hand of the day") return h(Daily, { onLeave });
    if (chosen === "Board position")
      return [
        h(WayBack, { onClick: onLeave }, "All drills"),
        h(
          "div",
          { class: "flow" },
          h("h3", null, chosen),
          h(BoardPosition, { target: settings().target }),
        ),
      ];
    if (chosen) return h(Round, { topic: chosen, onLeave });
    const rows = DRILLS.map(([drill, icon, about], at) =>
      h(
        "button",
        { type: "button", id: `drill-${at}`, class: "drill", onClick: () => choose(drill) },
        h(Icon, { name: icon }),
        h("span", null, h("b", null, titleOf(drill)), h("small", null, about)),
        h(Icon, { name: "forward" }),
      ),
    );
    return [
      h("p", null, "Choose first, then see the answer and why. They get harder as you get better."),
      h("div", null, rows),
    ];
  }

  return h("div", { class: "study trainer flow" }, body());
}

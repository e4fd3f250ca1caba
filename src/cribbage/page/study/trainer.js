/** The trainer: a choice of short drills, and then one of them. */

import { Icon } from "../ui/icon.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { styled } from "./parts/panel.js";
import { Daily } from "./trainer/daily.js";
import { Round } from "./trainer/round.js";
import { titleOfTopic } from "./trainer/topics.js";

/** @import { IconName } from "../ui/icon.js" */
/** @import { Topic } from "../table/types.js" */

export default styled(Trainer, new URL("./trainer/trainer.css", import.meta.url));

/** @type {[Topic | "daily", IconName, string][]} */
const DRILLS = [
  ["daily", "flag", "One discard, the same for everyone."],
  [{ drill: "discard" }, "cards", "Which two go to the crib?"],
  [{ drill: "play" }, "steps", "Which card do you lay?"],
  [{ drill: "count" }, "plus", "What is the hand worth?"],
  [{}, "undo", "From your games and drills, until you get them right."],
];

/** @param {Topic | "daily"} drill */
const titleOf = (drill) => (drill === "daily" ? "Hand of the day" : titleOfTopic(drill));

/** @param {import("./parts/panel.js").PanelProps} props */
function Trainer({ topic }) {
  const [chosen, choose] = useState(/** @type {Topic | "daily" | undefined} */ (topic));
  const [left, setLeft] = useState(-1);
  useEffect(() => void (chosen || document.getElementById(`drill-${left}`)?.focus()), [chosen]);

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
    if (chosen === "daily") return h(Daily, { onLeave });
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

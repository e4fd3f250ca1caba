/** A message to whoever runs this copy. */

import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { useDraft } from "./feedback/draft.js";
import { Button } from "./parts/button.js";
import { Finding } from "./parts/finding.js";
import { styled } from "./parts/panel.js";
import { useTask } from "./parts/task.js";

export default styled(Feedback);

function Feedback() {
  const draft = useDraft();
  const task = useTask();
  const [sent, setSent] = useState(false);

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    task.run(async () => {
      setSent(false);
      await draft.send();
      setSent(true);
    });
  }

  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  function onInput({ currentTarget: { value } }) {
    if (!value) setSent(false);
    draft.write(value);
  }

  if (sent && !draft.text) return h(Thanks, { onAnother: () => setSent(false) });
  return h(
    "form",
    { class: "study flow", onSubmit },
    h("label", { for: "feedback", class: "lede" }, "What would make this a better table?"),
    h("textarea", {
      id: "feedback",
      class: "field",
      rows: 6,
      value: draft.text,
      "aria-describedby": "feedback-readers",
      onInput,
    }),
    sent &&
      h(
        "p",
        { role: "status" },
        "Thank you, that was sent. What you wrote since has not gone yet.",
      ),
    task.problem,
    h("button", { type: "submit", class: "button primary" }, task.busy ? "Sending…" : "Send"),
    h(
      "p",
      { id: "feedback-readers", class: "soft" },
      "This goes to whoever runs this copy of Fifteen Two, who reads it with ",
      h("code", null, "cribbage feedback"),
      ". They see only your words and the date: no address, cookie or browser details. ",
      "If you would like a reply, say how to reach you.",
    ),
  );
}

/** @param {{onAnother: () => void}} props */
function Thanks({ onAnother }) {
  return h(
    "div",
    { class: "study flow" },
    h(
      Finding,
      { tone: "good", icon: "check", title: "Thank you", focus: true },
      "Your message is saved for whoever runs this copy.",
    ),
    h(Button, { onClick: onAnother }, "Write another"),
  );
}

/** A message to whoever runs this copy. */

import "./parts/panel.js";
import { post } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Button } from "./parts/button.js";
import { Finding } from "./parts/finding.js";
import { useTask } from "./parts/task.js";

const LONGEST = 10_000;
const DRAFT = "feedback-draft";

export default function Feedback() {
  const [sent, setSent] = useState(false);
  if (!sent) return h(Form, { onSent: () => setSent(true) });
  return h(
    "div",
    { class: "study flow" },
    h(
      Finding,
      { tone: "good", icon: "check", title: "Thank you", focus: true },
      "Your message is saved for whoever runs this copy.",
    ),
    h(Button, { onClick: () => setSent(false) }, "Write another"),
  );
}

/** The draft outlives a closed sheet or a failed send. @param {{onSent: () => void}} props */
function Form({ onSent }) {
  const [message, setMessage] = useState(() => recall(DRAFT, ""));
  const task = useTask();

  /** @param {string} text */
  function write(text) {
    remember(DRAFT, text);
    setMessage(text);
  }

  async function send() {
    checkLength(message);
    await post("/api/feedback", { message });
    write("");
    onSent();
  }

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    task.run(send);
  }

  return h(
    "form",
    { class: "study flow", onSubmit },
    h("label", { for: "feedback", class: "lede" }, "What would make this a better table?"),
    h("textarea", {
      id: "feedback",
      class: "field",
      rows: 6,
      value: message,
      "aria-describedby": "feedback-readers",
      onInput: (/** @type {{currentTarget: HTMLTextAreaElement}} */ event) =>
        write(event.currentTarget.value),
    }),
    task.problem,
    h("button", { type: "submit", class: "button primary" }, task.busy ? "Sending…" : "Send"),
    h(
      "p",
      { id: "feedback-readers", class: "soft" },
      "This goes to whoever runs this copy of Fifteen Two, who reads it with ",
      h("code", null, "cribbage feedback"),
      ". Only your words and the date are kept: no address, cookie or browser details. ",
      "If you would like a reply, say how to reach you.",
    ),
  );
}

/** @param {string} message */
function checkLength(message) {
  const excess = [...message].length - LONGEST;
  if (excess > 0)
    throw new Error(`a message holds 10,000 characters, and this has ${excess} too many`);
  if (!message.trim()) throw new Error("write a few words first");
}

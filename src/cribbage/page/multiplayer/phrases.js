/** All the talk there is. */

import { post } from "../api.js";
import { capitalised } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Phrase } from "../wire.js" */

/** @type {Phrase[]} */
const PHRASES = [
  "Hello",
  "Good luck",
  "Nice hand",
  "Well played",
  "Bad luck",
  "Thanks",
  "Back soon",
  "Good game",
];

/** @param {{id: string, table: import("../table/types.js").Controls}} props */
export default function Phrases({ id, table }) {
  const [saying, setSaying] = useState(false);
  const [trouble, setTrouble] = useState("");

  /** It is never sent again unasked, since it might then be said twice. @param {Phrase} phrase */
  function say(phrase) {
    if (saying) return;
    setSaying(true);
    post(`/api/games/${id}/phrases`, { phrase }).then(table.close, (error) => {
      setSaying(false);
      setTrouble(`That was not said. ${capitalised(error.message)}`);
    });
  }

  /** @param {Phrase} phrase */
  const button = (phrase) =>
    h("button", { type: "button", class: "button", onClick: () => say(phrase) }, phrase);
  return h(
    "div",
    { class: "form" },
    h("div", { class: "phrases" }, PHRASES.map(button)),
    trouble && h("p", { class: "warning", role: "alert" }, trouble),
  );
}

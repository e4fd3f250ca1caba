/** A sentence from the server, with the cards that it names drawn as cards. */

import { h } from "../vendor/preact.js";
import { Chip } from "./card.js";

/** A stop after a chip is easily missed, so it is kept with the chip and drawn bolder. */
const STOP = /^[.,;:!?]/;

/** @param {{words: import("../wire.js").Piece[]}} props */
export function Worded({ words }) {
  return words.map(({ text, card, ranks }, at) => {
    if (ranks) return h("span", { class: "mention" }, text);
    if (!card) return words[at - 1]?.card ? text.replace(STOP, "") : text;
    const [stop] = STOP.exec(words[at + 1]?.text ?? "") ?? [];
    return h(
      "span",
      { class: "mention" },
      h(Chip, { card }),
      stop && h("span", { class: "stop" }, stop),
    );
  });
}

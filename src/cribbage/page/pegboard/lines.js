/** Every peg of the game, newest first. A wrong one can be taken out, and those after it stay. */

import { PegMark } from "../board/peg.js";
import { classes } from "../lib/classes.js";
import { IconButton } from "../ui/icon.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";
import { LOOKS, nameOf } from "./words.js";

/** @import { Game, Line } from "./log.js" */

/** @param {{game: Game, onStrike: (peg: number) => void}} props */
export function Lines({ game, onStrike }) {
  if (!game.lines.length) return h("p", null, "Nothing has been pegged yet.");

  /** @param {Line} line */
  function row({ number, side, points, score, why, struck }) {
    const name = nameOf(game, side);
    function onClick() {
      onStrike(number);
      // Its button is about to go.
      /** @type {HTMLElement | null} */ (document.querySelector(".sheet-body"))?.focus();
    }
    return h(
      "li",
      { key: number, class: classes(struck && "struck") },
      h(PegMark, { look: LOOKS[side] }),
      h("span", null, named(name), " ", h("b", null, `+${points}`), why && h("small", null, why)),
      h("span", { class: "reached" }, struck ? "Taken out" : `to ${score}`),
      !struck && h(IconButton, { icon: "close", label: `Take out ${name}’s ${points}`, onClick }),
    );
  }

  return [
    h("p", { class: "help" }, "The cross takes out a wrong score, and keeps those after it."),
    h("ol", { class: "peg-lines", reversed: true }, game.lines.toReversed().map(row)),
  ];
}

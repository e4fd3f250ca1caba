/** Board position, in a fold that asks for nothing until it is opened. */

import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { BoardPosition } from "../board-position.js";
import { Fold } from "../parts/sections.js";

/** @param {{target: number}} props */
export function Par({ target }) {
  const [opened, setOpened] = useState(false);
  return h(
    "div",
    { onToggleCapture: () => setOpened(true) },
    h(Fold, { title: "Par holes" }, opened && h(BoardPosition, { target })),
  );
}

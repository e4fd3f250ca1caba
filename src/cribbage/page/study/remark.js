/** The coach's word after a slip. The game waits until it has been read. */

import { Worded } from "../ui/worded.js";
import { useEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Button } from "./parts/button.js";
import { styled } from "./parts/panel.js";

/** @import { PanelProps } from "./parts/panel.js" */

export default styled(Remark);

/** @param {PanelProps & {words: import("../wire.js").Piece[]}} props */
function Remark({ words, table }) {
  useEffect(() => document.getElementById("play-on")?.focus(), []);
  return h(
    "div",
    { class: "study flow" },
    h("p", { role: "alert" }, h(Worded, { words })),
    h(Button, { id: "play-on", look: "primary", onClick: table.close }, "Play on"),
  );
}

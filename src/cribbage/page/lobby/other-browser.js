/** A mail or chat app opens links in a browser of its own, where the player is a stranger. */

import { post } from "../api.js";
import { Button } from "../study/parts/button.js";
import { Fold } from "../study/parts/sections.js";
import { useTask } from "../study/parts/task.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Passable } from "./link.js";
import { TypeCode } from "./pairing.js";
import { withStyles } from "./styles.js";

/** @import { Link } from "../wire.js" */

export const MOVE_SEAT = "Move to my usual browser";

const PASTE_IT = [
  "open Fifteen Two as you usually do, and choose ",
  h("b", null, "Paste it here"),
  " at Home.",
];

/** Before the seat is taken. @param {{onJoined: () => void}} props */
export const AlreadyPlaying = ({ onJoined }) =>
  h(
    Fold,
    { title: "I already play here", level: 2 },
    h(
      "p",
      null,
      "A mail or chat app has its own browser, which does not know you. To keep this game with your others, copy this link, ",
      PASTE_IT,
    ),
    h(Passable, { url: location.href, label: "Link to this invitation" }),
    h("p", null, "Or bring your games here: at Home, choose More, then Your devices, for a code."),
    h(TypeCode, { onJoined }),
  );

/** In the browser that finds the table full. @param {{onJoined: () => void}} props */
export const SeatIsMine = ({ onJoined }) =>
  h(
    Fold,
    { title: "I took that seat myself", level: 2 },
    h(
      "p",
      null,
      "Tap the invitation again in the mail or chat where you took it, and choose ",
      h("b", null, MOVE_SEAT),
      ". That gives you a code.",
    ),
    h(TypeCode, { onJoined, label: "Code or link from there" }),
  );

/**
 * In the browser that has the seat. Its settings are not shared first, as they are for a new device,
 * so that the player keeps her own.
 */
export function MoveSeat() {
  const [link, setLink] = useState(/** @type {Link | null} */ (null));
  const { run, problem } = useTask();
  const make = () => run(async () => setLink(await post("/api/me/code", {})));
  return h(
    "div",
    { class: "study flow" },
    link
      ? [
          h("p", { role: "status" }, "Copy this link, ", PASTE_IT, " Or type this code there:"),
          h("p", { class: "device-code" }, link.code),
          h(Passable, { key: link.url, url: link.url, label: "Link to your seat" }),
          h(
            "p",
            { class: "warning" },
            `Send it to nobody: whoever uses it can play as you. It works once, within ${(link.seconds ?? 0) / 60} minutes.`,
          ),
        ]
      : h(
          "p",
          null,
          "Did a mail or chat app open this game? You can have it with your other games. Your seat and your cards stay as they are.",
        ),
    problem,
    h(
      Button,
      { look: link ? undefined : "primary", onClick: make },
      link ? "Get a new code" : "Get a code",
    ),
  );
}

export default withStyles(MoveSeat);

/** The nudge, to copy or send, where the device has no share sheet for it. */

import { Passable, StaysHere } from "../lobby/link.js";
import { withStyles } from "../lobby/styles.js";
import { awaitedGuests, linkToGame, reminderOf } from "../multiplayer/nudge.js";
import { useLoaded, Waiting } from "../study/parts/load.js";
import { h } from "../vendor/preact.js";

/** @param {{view: import("../wire.js").View}} props */
function Nudge({ view }) {
  const loaded = useLoaded(view.id, linkToGame);
  const link = loaded.value;
  if (!awaitedGuests(view).length) return h("p", null, "Nobody is keeping you waiting now.");
  if (!link) return h(Waiting, { loaded, words: "Making the link…" });
  const message = reminderOf(view);
  return h(
    "div",
    { class: "study flow" },
    h("p", null, `“${message}”`),
    h(
      "p",
      { class: "help" },
      "The link brings each player to their own seat, and opens for nobody else.",
    ),
    h(Passable, { url: link.url, label: "Link to this game", message }),
    !link.travels && h(StaysHere, { otherwise: false }),
  );
}

export default withStyles(Nudge);

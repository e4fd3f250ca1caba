/** The invitation that lies on the table while a seat is empty. */

import { post } from "../api.js";
import { hasGuest } from "../lib/occupants.js";
import { Button } from "../study/parts/button.js";
import { Failure, useLoaded } from "../study/parts/load.js";
import { namesOf } from "../study/parts/words.js";
import { Pad } from "../table/pad.js";
import { h } from "../vendor/preact.js";
import { Passable, QrCode, StaysHere } from "./link.js";
import { withStyles } from "./styles.js";

/** @import { Controls } from "../table/types.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Link, View } from "../wire.js" */

/** @param {string} path @returns {Promise<Link>} */
const linkTo = (path) => post("/api/links", { path });

/** @param {View} view @returns {[title: ComponentChildren, line: string]} */
function headingOf({ seats }) {
  const empty = seats.filter(({ taken }) => !taken);
  const gone = empty.filter(({ name }) => name);
  if (gone.length)
    return [
      [namesOf(gone), gone.length > 1 ? " have left" : " has left"],
      "The game goes on when someone takes their place by this link, or the computer does.",
    ];
  const which = seats.length > 2 ? "the last seat" : "the other seat";
  const takes =
    empty.length > 1
      ? "The same link fills every empty seat."
      : `Whoever accepts it takes ${which}.`;
  return ["Send this link", `${takes} You need not wait here.`];
}

/** For the table's stage, and it brings its own `Pad`. @param {{view: View, controls: Controls}} props */
function InvitationPad({ view, controls }) {
  const loaded = useLoaded(`/join/${view.invite}`, linkTo);
  const link = loaded.value;
  const [title, line] = headingOf(view);
  const costsNothing = !view.events.length && !hasGuest(view);
  return h(
    Pad,
    { name: "invitation" },
    h("header", null, h("h2", null, title), h("p", null, line)),
    h(Failure, { loaded }),
    link && [
      link.travels
        ? h(QrCode, { rows: link.qr })
        : h(StaysHere, { otherwise: costsNothing && "Or withdraw it, and choose pass and play." }),
      h(Passable, { url: link.url, label: "Link to this game", message: "A game of cribbage?" }),
    ],
    costsNothing
      ? h(Button, { onClick: () => controls.quit(["leave"]) }, "Withdraw the invitation")
      : h(Button, { onClick: () => controls.open("quit") }, "Leave the table"),
  );
}

export const Invitation = withStyles(InvitationPad);

/** The leaf that lies on the table while a seat is empty. */

import { post } from "../lib/api.js";
import { Button } from "../study/parts/button.js";
import { Failure, useLoaded } from "../study/parts/load.js";
import { Pad } from "../table/pad.js";
import { h } from "../vendor/preact.js";
import { Passable, QrCode, StaysHere } from "./link.js";
import { dressed } from "./styles.js";

/** @import { Link, View } from "../wire.js" */

/** @param {string} path @returns {Promise<Link>} */
const linkTo = (path) => post("/api/links", { path });

/**
 * For the table's stage, and it brings its own `Pad`. Without `onWithdraw` it has no such button.
 * @param {{view: View, onWithdraw?: () => void}} props
 */
function Leaf({ view, onWithdraw }) {
  const loaded = useLoaded(`/join/${view.invite}`, linkTo);
  const link = loaded.value;
  return h(
    Pad,
    { name: "invitation" },
    h(
      "header",
      null,
      h("h2", null, "Send this link"),
      h("p", null, "Whoever accepts it takes the other seat. You need not wait here."),
    ),
    h(Failure, { loaded }),
    link && [
      link.travels
        ? h(QrCode, { rows: link.qr })
        : h(StaysHere, { otherwise: "Or withdraw it, and choose pass and play." }),
      h(Passable, { url: link.url, label: "Link to this game", message: "A game of cribbage?" }),
    ],
    onWithdraw && h(Button, { onClick: onWithdraw }, "Withdraw the invitation"),
  );
}

export const Invitation = dressed(Leaf);

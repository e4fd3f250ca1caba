/** The table with other people at it, whether they are far away or share the device. */

import { guestAt } from "../lib/occupants.js";
import { loadStyles } from "../lib/styles.js";
import { styled as offerStyled, PushOffer } from "../push/offer.js";
import { Live } from "../table/live.js";
import { h } from "../vendor/preact.js";
import { Bubbles } from "./bubble.js";
import { useFollowing } from "./follow.js";
import { interludeOf } from "./interludes.js";
import { useNudge } from "./nudge.js";
import { usePassing } from "./passing.js";
// Fetched with the table, so that a dropped connection later on cannot put it out of reach.
import "./phrases.js";
import { useRematch } from "./rematch.js";
import { useSeatNews } from "./seat-news.js";

/** @import { Multiplayer } from "../table/types.js" */

export const styled = Promise.all([
  loadStyles(new URL("./multiplayer.css", import.meta.url)),
  offerStyled,
]);

/** @param {import("../table/live.js").LiveProps} props */
export function MultiplayerTable(props) {
  const { session, controls } = props;
  const covered = Boolean(props.cover);
  const { view, viewpoint, screen, hide } = usePassing(props.view);
  const apart = Boolean(guestAt(view));
  const heard = !view.invite && !view.left;
  const arranging = view.seats.some((one) => one.can_partner || one.can_hand_over);

  /** @type {Multiplayer} */
  const multiplayer = {
    viewpoint,
    hide,
    news: useSeatNews(view),
    nudge: useNudge(view, controls),
    interlude: () => screen ?? interludeOf(view, controls),
    notice: useFollowing(session, apart && !view.left),
    ...useRematch(view, controls, session, covered || session.busy),
    ...(apart && {
      say: { label: "Say", icon: "speech", run: heard && (() => controls.open("phrases")) },
      seats: arranging && { label: "Seats", icon: "people", run: () => controls.open("seats") },
      over: [h(Bubbles, { view, covered }), h(PushOffer, { view, covered })],
    }),
  };
  return h(Live, { ...props, view, multiplayer });
}

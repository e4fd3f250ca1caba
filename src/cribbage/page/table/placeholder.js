/** The table while the game that an address names is on its way, or if it is not to be had. */

import { fold } from "../game/fold.js";
import { bareSeating } from "../game/seats.js";
import { goHome } from "../lib/navigation.js";
import { settings } from "../lib/settings.js";
import { capitalised } from "../lib/words.js";
import { h } from "../vendor/preact.js";
import { Headline } from "./ending.js";
import { Frame } from "./frame.js";
import { Pad } from "./pad.js";
import { Notice } from "./talk.js";

/** @import { Session } from "../game/session.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Controls, Cover, Game } from "./types.js" */

const NOT_HERE = {
  title: "No such game here",
  line: "If it is yours, open this link in the browser that you play in, and not inside a mail or chat app. If you left the table, its invitation leads back. Or the game may have been deleted.",
};

/** @param {string} why in the server's words */
const explained = (why) =>
  why.includes("took your seat")
    ? { title: "The game went on", line: `${capitalised(why)}.` }
    : NOT_HERE;

/**
 * @param {{game: Game, session: Session, controls: Controls, cover: Cover, trouble?: ComponentChildren}} props
 */
export function Placeholder({ game, session, controls, cover, trouble }) {
  const { seats, rules } = game.bareSeating(settings());
  const gone = session.view === null;
  const words = gone ? h(Headline, explained(session.whyGone)) : trouble;
  return h(Frame, {
    game,
    controls,
    cover,
    table: fold(
      bareSeating(
        seats.map(() => ({ name: "" })),
        rules.track,
      ),
      [],
    ),
    entries: [],
    waitingFor: gone ? "gone" : "nothing",
    stage: words && h(Pad, { name: "result" }, words),
    talk: h(Notice, { text: session.notice }),
    actions: {
      main: gone ? { label: "Go to your games", run: goHome } : { label: "One moment…" },
    },
  });
}

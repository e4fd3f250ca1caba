/** The table while the game that an address names is on its way, or if it is not to be had. */

import { fold } from "../game/fold.js";
import { bareSeating } from "../game/seats.js";
import { goHome } from "../lib/navigation.js";
import { settings } from "../lib/settings.js";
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
  line: "It has been deleted, or belongs to another player or browser, or your seat was given to the computer. To join someone, open the invitation that they sent.",
};

/**
 * @param {{game: Game, session: Session, controls: Controls, cover: Cover, trouble?: ComponentChildren}} props
 */
export function Placeholder({ game, session, controls, cover, trouble }) {
  const { seats, rules } = game.bareSeating(settings());
  const gone = session.view === null;
  const words = gone ? h(Headline, NOT_HERE) : trouble;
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

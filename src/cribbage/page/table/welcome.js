/** The table before there is a game. */

import { fold } from "../game/fold.js";
import { TO_THE_COMPUTER } from "../game/last-table.js";
import { address, serverless } from "../lib/addresses.js";
import { changeSettings, useSettings } from "../lib/settings.js";
import { useTurnsElsewhere } from "../lib/turns.js";
import { Icon } from "../ui/icon.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { asHeld, Fan } from "./fan.js";
import { Frame } from "./frame.js";
import { Pad } from "./pad.js";
import { Notice } from "./talk.js";

/** @import { Session } from "../game/session.js" */
/** @import { Controls, Cover, Game, PickerProps } from "./types.js" */

const BEST_HAND = ["5H", "5C", "5D", "JS", "5S"];
const KEPT_HERE = " This browser keeps your games, unless its window is private.";

/** @param {number} turns */
const wayToGames = (turns) =>
  turns
    ? h("strong", null, `Your turn in ${turns} game${turns > 1 ? "s" : ""}`)
    : "Games with people";

/** @param {{game: Game, session: Session, controls: Controls, cover: Cover}} props */
export function Welcome({ game, session, controls, cover }) {
  const [shuffle, setShuffle] = useState(/** @type {string | undefined} */ (undefined));
  const values = { ...useSettings(), shuffle };
  /** There is no game to go back to, so a choice is saved at once. @type {PickerProps["onChange"]} */
  const onChange = (change) =>
    change.shuffle ? setShuffle(change.shuffle) : changeSettings(change);
  const turns = useTurnsElsewhere();
  const known = session.view !== undefined;
  const idle = known && !session.busy;
  const [link, otherGame] =
    game.kind === "solitaire"
      ? [TO_THE_COMPUTER, "Play the computer"]
      : [{ href: address("/solitaire") }, "Play Solitaire"];

  const pad = h(
    Pad,
    { name: "welcome" },
    h(
      "header",
      null,
      h(
        "div",
        { class: "flourish", "aria-hidden": true },
        h(Fan, { cards: asHeld(BEST_HAND), faceUp: true }),
      ),
      h("h2", null, game.title),
      h("p", null, game.invitation, serverless && KEPT_HERE),
    ),
    h("div", { class: "choices" }, h(game.Pickers, { values, onChange })),
    h(
      "div",
      { class: "links" },
      h(
        "button",
        { type: "button", class: "button", onClick: () => controls.start({ shuffle }, true) },
        h(Icon, { name: "steps" }),
        "Teach me",
      ),
      h(
        "button",
        {
          type: "button",
          class: "button",
          onClick: () => controls.open(values.company ? "people" : "invite"),
        },
        h(Icon, { name: "people" }),
        values.company ? wayToGames(turns) : "Play someone you know",
      ),
      h("a", { class: "button", ...link }, h(Icon, { name: "cards" }), otherGame),
    ),
  );

  return h(Frame, {
    game,
    controls,
    cover,
    table: fold(game.bareSeating(values), []),
    entries: [],
    waitingFor: idle ? "start" : "nothing",
    stage: known && pad,
    talk: h(Notice, { text: session.notice }),
    actions: {
      before: { label: "Rules", icon: "book", run: () => controls.open("reading") },
      main: {
        label: idle ? "Start the game" : session.starting ? "Shuffling…" : "One moment…",
        run: idle && (() => controls.start({ shuffle })),
      },
      after: { label: "Settings", icon: "settings", run: () => controls.open("settings") },
    },
  });
}

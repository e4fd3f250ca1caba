/** The table's furniture, the same during a game and in a replay. */

import { cardsKept, hasPlay, isRound } from "../game/seats.js";
import { classes } from "../lib/classes.js";
import { useSettings } from "../lib/settings.js";
import { Icon } from "../ui/icon.js";
import { useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { onTableKey, useKeptFocus } from "./keyboard.js";
import { Margin } from "./margin.js";
import { Travelling } from "./motion.js";
import { ScoringCard } from "./scoring-card.js";
import { useHurry } from "./taps.js";
import { Tools } from "./tools.js";

/** @import { Action, Controls, Cover, Game, Scene } from "./types.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @param {{action?: Action, place: string}} props */
export function ActionButton({ action, place }) {
  if (!action) return null;
  const { label, icon, run, repeats, guarded } = action;
  return h(
    "button",
    {
      type: "button",
      class: classes("button action", place, place === "main" && run && "primary"),
      "aria-disabled": !run,
      "data-repeats": repeats,
      "data-guarded": guarded,
      onClick: run || undefined,
    },
    icon && h(Icon, { name: icon }),
    label,
  );
}

/**
 * @typedef {object} FrameProps
 * @property {Game} game
 * @property {Controls} controls
 * @property {Cover} cover
 * @property {import("../game/types.js").Entry[]} entries those told so far
 * @property {string} waitingFor what the player is to do, in a word
 * @property {ComponentChildren} stage
 * @property {ComponentChildren} [talk]
 * @property {ComponentChildren} [hand]
 * @property {{before?: Action, main: Action, after?: Action}} actions
 * @property {ComponentChildren} [dock] a further row of controls
 * @property {import("./types.js").Multiplayer} [multiplayer]
 * @property {(() => void) | false} [skip] cuts the telling short
 */

/** @param {Scene & FrameProps} props */
export function Frame(props) {
  const { game, table, view, entries, controls, actions, waitingFor } = props;
  const { largeCards } = useSettings();
  const mat = useRef(/** @type {HTMLElement | null} */ (null));
  const hurry = useHurry(props.skip);
  useKeptFocus(mat, waitingFor);

  return h(
    Travelling,
    { viewpoint: props.multiplayer?.viewpoint },
    h(
      "main",
      {
        class: classes("table", game.kind, isRound(table) && "round", largeCards && "large-cards"),
        "data-waiting-for": waitingFor,
        "data-told": entries.length,
        tabIndex: -1,
        onKeyDown: onTableKey,
        ...hurry,
      },
      h("h1", { class: "visually-hidden" }, game.title),
      h(game.Scoreboard, { table, view }),
      h(Tools, { game, controls }),
      h(
        "div",
        { ref: mat, class: classes("mat", !props.hand && "handless") },
        h("div", { class: "stage" }, props.stage),
        h("div", { class: "talk" }, props.talk),
        props.hand,
        h(
          "div",
          { key: "actions", class: "actions" },
          props.dock,
          h(ActionButton, { action: actions.before, place: "before" }),
          h(ActionButton, { action: actions.main, place: "main" }),
          h(ActionButton, { action: actions.after, place: "after" }),
        ),
      ),
      h(
        Margin,
        null,
        h(game.Side, { table, view, entries }),
        h(ScoringCard, {
          withPlay: game.kind === "two-player" || hasPlay(table),
          kept: cardsKept(table) || undefined,
        }),
      ),
      props.multiplayer?.over,
    ),
    props.cover?.(table, entries),
  );
}

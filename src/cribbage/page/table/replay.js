/** A finished game on the table again, face up, to step through or to try a decision afresh. */

import { fold } from "../game/fold.js";
import { movers, timelineOf } from "../game/timeline.js";
import { boardAt } from "../lib/study-links.js";
import { plain } from "../lib/words.js";
import { IconButton } from "../ui/icon.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Frame } from "./frame.js";
import { useChoice } from "./hand.js";
import { sceneOf } from "./scene.js";
import { Calls } from "./talk.js";
import { playAction } from "./turn.js";

/** @import { View } from "../wire.js" */
/** @import { Action, Controls, Cover, Game, ReplayRequest } from "./types.js" */

/** @typedef {{request: ReplayRequest, view: View}} Replaying */

/**
 * @param {{at: number, last: number, go: (at: number) => void, Graph: ReplayRequest["Graph"]}} props
 */
function Stepper({ at, last, go, Graph }) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function step({ key, target, defaultPrevented }) {
      if (defaultPrevented || /** @type {Element} */ (target).closest("input, dialog")) return;
      if (key === "ArrowLeft" || key === "ArrowRight") go(at + (key === "ArrowLeft" ? -1 : 1));
    }
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });
  const onInput = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    go(event.currentTarget.valueAsNumber);
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: at,
    "aria-label": "Place in the game",
    onInput,
  });
  return h(
    "div",
    { class: "dock", "data-repeats": true },
    h(IconButton, { icon: "back", label: "Step back", onClick: () => go(at - 1) }),
    h("div", { class: "graph" }, Graph ? h(Graph, { at, go }) : slider),
    h(IconButton, { icon: "forward", label: "Step forward", onClick: () => go(at + 1) }),
  );
}

/** @param {Replaying & {game: Game, controls: Controls, back: Action, cover: Cover}} props */
export function Replay({ request, game, view, controls, back, cover }) {
  const { notes, Graph, retry } = request;
  const last = view.events.length;
  const [at, setAt] = useState(request.at);
  const [tries, setTries] = useState({
    made: 0,
    verdict: plain("Try this one again. What would you do?"),
  });
  const entries = timelineOf(view.events.slice(0, at));
  const table = fold(view, entries, movers(view, view.events.slice(at)));

  const choice = useChoice({
    name: tries.made,
    options: retry?.options ?? [],
    whyNot: () => `That would take the count past ${view.rules.max_count}.`,
    confirm: true,
    onMove: (move) => setTries({ made: tries.made + 1, verdict: retry?.verdicts[move] ?? [] }),
  });
  const attempt = retry?.discarding
    ? { label: game.discarding(table).label, run: choice.confirm }
    : playAction(choice, table);
  const go = (/** @type {number} */ to) => setAt(Math.max(0, Math.min(to, last)));
  const told = table.last?.type === "counted" ? [] : (table.last?.words ?? []);
  const board = boardAt(view, at);
  const from = "from your next choice";
  const playOn = () =>
    controls.open("play-out", { id: view.id, game: view.game, seat: view.seat, at, from });
  const words = retry ? tries.verdict : (notes?.get(at) ?? told);

  return h(Frame, {
    game,
    table,
    view,
    entries,
    controls,
    cover,
    waitingFor: retry ? "retry" : "replay",
    ...sceneOf(game, { table, view, controls, faceUp: !retry }, choice),
    talk: h(Calls, { table, note: choice.note.length ? choice.note : words }),
    dock: !retry && h(Stepper, { at, last, go, Graph }),
    actions: {
      before: retry
        ? { label: "Review", icon: "back", run: back.run }
        : board
          ? { label: "Analyse", icon: "search", run: () => location.assign(board) }
          : { label: "Log", icon: "list", run: () => controls.open("log") },
      main: retry && (choice.cards.length > 0 || !tries.made) ? attempt : back,
      after:
        board && !retry
          ? { label: "Play on", icon: "cards", run: playOn }
          : { label: "Leave", icon: "close", run: controls.close },
    },
  });
}

/** A board for people who are holding real cards. */

import { Board, laneAside, skunkLines } from "../board/board.js";
import { keepPage } from "../device/kept-page.js";
import { address } from "../lib/addresses.js";
import { recall, remember } from "../lib/storage.js";
import { Icon, IconButton } from "../ui/icon.js";
import { ignoreEchoes } from "../ui/presses.js";
import { useSheet } from "../ui/use-sheet.js";
import { useMemo, useState } from "../vendor/hooks.js";
import { h, render } from "../vendor/preact.js";
import { keepAwake } from "./awake.js";
import { useKeyboard } from "./keyboard.js";
import { gameOn, isFresh, SKUNK_LINES, undoable } from "./log.js";
import { Pad } from "./pad.js";
import { keepSending, useResults } from "./results.js";
import { isNewer } from "./saved.js";
import { Sheets } from "./sheets.js";
import { talliesOf, tallyWith } from "./tally.js";
import { usePegboard } from "./use-pegboard.js";
import { LOOKS, termsOf } from "./words.js";

/** @import { Game } from "./log.js" */
/** @import { Open } from "./sheets.js" */

const FACING = "pegboard-facing";
/** A computer's screen stands up, and everyone reads it from one side. */
const standsUp = matchMedia("(pointer: fine) and (min-width: 900px) and (min-height: 541px)");
const NOT_SAVED = "This browser is not saving the game. Keep this tab open.";
const NEWER = "A newer version has this board. Reload the page, with a signal.";

function Pegboard() {
  const { log, said, saved, actions } = usePegboard();
  const game = useMemo(() => gameOn(log), [log]);
  const kept = useResults();
  const tallies = useMemo(() => talliesOf(kept.results), [kept]);
  const { sheet, show } = useSheet(/** @type {Open | null} */ (null));
  const typed = useKeyboard(game, actions);
  const [facing, face] = useState(() => recall(FACING, !standsUp.matches));
  /** @param {boolean} on */
  function setFacing(on) {
    remember(FACING, on);
    face(on);
  }

  const pads = game.names.map((_, side) =>
    h(Pad, {
      game,
      side,
      actions,
      last: undoable(log),
      tally: tallyWith(tallies, game.names),
      typed: typed.side === side ? typed.points : 0,
      open: (name) => show({ name, side }),
    }),
  );
  const trouble = isNewer() ? NEWER : !saved && NOT_SAVED;
  return h(
    "main",
    { class: `pegboard sides-${pads.length} ${facing ? "facing" : "upright"}` },
    h("h1", { class: "visually-hidden" }, "Pegboard"),
    pads,
    h(Middle, { game, show, trouble }),
    h("p", { class: "visually-hidden", role: "status" }, said),
    sheet && h(Sheets, { sheet, show, game, actions, kept, facing, setFacing }),
  );
}

/** @param {{game: Game, show: (sheet: Open) => void, trouble: string | false}} props */
function Middle({ game, show, trouble }) {
  const { id, pegs, target } = game;
  const lanes = pegs.map((holes, side) => ({
    look: LOOKS[side],
    pegs: holes,
    aside: laneAside(pegs.length - 1 - side, pegs.length),
  }));
  const setUp = { type: "button", class: "button terms", onClick: () => show({ name: "new" }) };
  const home = {
    class: "button quiet",
    href: address("/home"),
    "aria-label": "Home",
    title: "Home",
  };
  return h(
    "div",
    { class: "middle" },
    h(
      "div",
      { class: "middle-face" },
      h(
        "div",
        { class: "board-room" },
        h(Board, { key: id, target, lanes, lines: skunkLines(SKUNK_LINES[target]) }),
        trouble && h("p", { class: "warning", role: "alert" }, trouble),
      ),
      h(
        "div",
        { class: "pegboard-tools" },
        h("a", home, h(Icon, { name: "back" })),
        isFresh(game) && !game.names[1]
          ? h("button", setUp, "Names and game")
          : h("p", { class: "terms" }, termsOf(game, 0)),
        h(IconButton, { icon: "list", label: "Every peg", onClick: () => show({ name: "lines" }) }),
        h(IconButton, { icon: "menu", label: "Menu", onClick: () => show({ name: "menu" }) }),
      ),
    ),
  );
}

ignoreEchoes();
render(h(Pegboard, null), document.body);
keepAwake();
keepSending();
// The board works without it, and the next visit tries again.
keepPage().catch(() => {});

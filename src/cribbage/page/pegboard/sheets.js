/** What slides over the pegboard. */

import { address, serverless } from "../lib/addresses.js";
import { capitalised } from "../lib/words.js";
import { Icon } from "../ui/icon.js";
import { Switch } from "../ui/options.js";
import { Sheet } from "../ui/sheet.js";
import { h } from "../vendor/preact.js";
import { Count } from "./count.js";
import { Lines } from "./lines.js";
import { isFresh } from "./log.js";
import { Names, NewGame } from "./setup.js";
import { Tallies } from "./tallies.js";
import { nameOf } from "./words.js";

/** @import { IconName } from "../ui/icon.js" */
/** @import { Game } from "./log.js" */
/** @import { Actions } from "./use-pegboard.js" */

/** @typedef {{name: keyof typeof TITLES, side?: number}} Open */
/**
 * @typedef {object} SheetProps
 * @property {Open} sheet
 * @property {(sheet: Open | null) => void} show
 * @property {Game} game
 * @property {Actions} actions
 * @property {ReturnType<typeof import("./results.js").useResults>} kept
 * @property {boolean} facing
 * @property {(facing: boolean) => void} setFacing
 */

const TITLES = {
  menu: "Pegboard",
  new: "New game",
  names: "Names",
  count: "Count this hand",
  lines: "Every peg",
  tallies: "Tallies",
};

/** @param {SheetProps} props */
export function Sheets(props) {
  const { sheet, show, game, actions, kept } = props;
  const { side = 0 } = sheet;
  const name = sheet.name === "names" && isFresh(game) ? "new" : sheet.name;
  const known = [...new Set(kept.results.flatMap(({ names }) => names.slice(1)))].filter(Boolean);

  /** @template {unknown[]} T @param {(...given: T) => void} act */
  const closing =
    (act) =>
    (/** @type {T} */ ...given) => {
      act(...given);
      show(null);
    };
  const bodies = {
    menu: () => h(Menu, props),
    new: () => h(NewGame, { game, known, onDone: closing(actions.begin) }),
    names: () => h(Names, { game, known, onDone: closing(actions.rename) }),
    count: () =>
      h(Count, { name: nameOf(game, side), onPeg: closing(actions.peg.bind(null, side)) }),
    lines: () => h(Lines, { game, onStrike: actions.strike }),
    tallies: () => [h(Tallies, { results: kept.results, names: game.names }), h(Unsent, kept)],
  };
  return h(
    "div",
    { class: `over-pegs for-${name}`, "data-for": name === "count" ? side : undefined },
    h(Sheet, { key: name, title: TITLES[name], onClose: () => show(null) }, bodies[name]()),
  );
}

/** @param {{waiting: boolean, refusal: string}} props */
function Unsent({ waiting, refusal }) {
  const when = serverless ? "you next open it" : "there is a signal";
  const words = refusal
    ? `A result is on this device alone. ${capitalised(refusal)}.`
    : `The latest results are kept here, and join your history when ${when}.`;
  return waiting ? h("p", { class: "help" }, words) : null;
}

/** @param {SheetProps} props */
function Menu({ show, facing, setFacing }) {
  /** @param {IconName} icon @param {Open["name"]} name */
  const item = (icon, name) =>
    h(
      "li",
      null,
      h(
        "button",
        { type: "button", onClick: () => show({ name }) },
        h(Icon, { name: icon }),
        TITLES[name],
      ),
    );
  return h(
    "div",
    { class: "form" },
    h(
      "div",
      { class: "menu" },
      h(
        "ul",
        null,
        item("plus", "new"),
        item("people", "names"),
        item("chart", "tallies"),
        h("li", null, h("a", { href: address("/home") }, h(Icon, { name: "back" }), "Home")),
      ),
    ),
    h(Switch, {
      label: "Keys face each player",
      help: "For a phone that lies between you. Turn it off if you sit side by side.",
      on: facing,
      onChange: setFacing,
    }),
    h(
      "p",
      { class: "help if-keyboard" },
      "With a keyboard, the arrows choose a side, a number and then Enter pegs it, and U undoes.",
    ),
  );
}

/** A whole paper scorecard at once, as cards are gathered at the end of a night. */

import { submitting } from "../pegboard/setup.js";
import { Button } from "../study/parts/button.js";
import { useTask } from "../study/parts/task.js";
import { Icon } from "../ui/icon.js";
import { named } from "../ui/name.js";
import { OneOf } from "../ui/options.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { linesOf, playersOf } from "./games.js";
import { enter, entriesFor } from "./outbox.js";
import { Questions } from "./result.js";
import { cardText, GAME_HOLE, roundName } from "./words.js";

/** @import { NightProps } from "./night.js" */

/** @typedef {{sign: string, spread: string}} Typed */

/** @type {[string, string][]} */
const SIGNS = [
  ["+", "Won"],
  ["-", "Lost"],
];

/** @param {NightProps} props */
export function PaperCards(props) {
  const { path, id, night } = props;
  const [{ player, saved }, setState] = useState({ player: "", saved: "" });
  if (player) {
    const onDone = (/** @type {string} */ saved) => setState({ player: "", saved });
    return h(PaperCard, { ...props, player, onDone });
  }
  const waiting = entriesFor(path).flatMap((x) => (x.type === "card" && x.night === id ? x : []));
  const handedIn = new Set([...night.handed_in, ...waiting.map((card) => card.player)]);
  const card = !waiting.length && night.standings.find((one) => one.player === saved);
  const buttons = playersOf(night).map((one) =>
    h(
      Button,
      { onClick: () => setState({ player: one, saved: "" }) },
      named(night.names[one]),
      handedIn.has(one) && [
        h(Icon, { name: "check" }),
        h("span", { class: "visually-hidden" }, ", entered"),
      ],
    ),
  );
  const total = card
    ? [" The standings now have ", h("b", null, cardText(card.written)), "."]
    : null;
  return [
    saved &&
      h(
        "p",
        { class: "inset", role: "status" },
        named(night.names[saved]),
        "’s card is in.",
        total,
      ),
    saved && h(Questions, { ...props, of: saved }),
    h("p", { class: "lede" }, "Whose card is next?"),
    h("div", { class: "name-grid" }, buttons),
  ];
}

/** A line starts empty, so that each card checks the opponent's. @param {NightProps & {player: string, onDone: (saved: string) => void}} props */
function PaperCard({ path, id, night, player, onDone }) {
  const lines = linesOf(night, player).filter(({ game }) => game);
  const [typed, setTyped] = useState(() =>
    lines.map(({ game }) => {
      const own = game?.accounts?.find((x) => x.source === "card" && x.player === player);
      const result = night.handed_in.includes(player) && (own ?? game)?.result;
      if (!result) return { sign: "", spread: "" };
      return { sign: result.winner === player ? "+" : "-", spread: `${GAME_HOLE - result.score}` };
    }),
  );
  const task = useTask();

  async function save() {
    const filled = lines.flatMap(({ round, opponent }, at) => {
      const { sign, spread } = typed[at] ?? {};
      if (spread && !sign) throw new Error(`${roundName(round)} needs Won or Lost`);
      return spread ? { round: round.number, opponent, spread: Number(sign + spread) } : [];
    });
    if (await enter(path, { type: "card", night: id, player, lines: filled })) onDone(player);
  }

  const rows = lines.map(({ round, opponent }, at) => {
    const { sign, spread } = typed[at] ?? { sign: "", spread: "" };
    /** @param {Partial<Typed>} change */
    const set = (change) =>
      setTyped(Object.assign([...typed], { [at]: { sign, spread, ...change } }));
    /** @param {{currentTarget: HTMLInputElement}} event */
    function onInput({ currentTarget: { value } }) {
      const [, mark, digits] = /^\s*([+-]?)(.*)/.exec(value.replace("−", "-")) ?? [];
      set({ sign: mark || sign, spread: digits.trim() });
    }
    const legend = `${roundName(round)} · ${night.names[opponent]}`;
    return h(
      "div",
      { class: "paper-line" },
      h(OneOf, {
        legend,
        among: SIGNS,
        value: sign,
        onChange: (one) => set({ sign: String(one) }),
      }),
      h("input", {
        class: "field",
        inputMode: "numeric",
        pattern: "0*([1-9][0-9]?|1[01][0-9]|12[01])",
        title: `A spread from 1 to ${GAME_HOLE}`,
        placeholder: "Spread",
        "aria-label": `${roundName(round)}, spread`,
        value: spread,
        onInput,
      }),
    );
  });
  return h(
    "form",
    { class: "flow", onSubmit: submitting(() => task.run(save)) },
    h("h3", null, named(night.names[player]), "’s card"),
    rows,
    h("p", { class: "soft" }, "A game with no spread is left out."),
    task.problem,
    h(
      "div",
      { class: "button-row" },
      h(Button, { onClick: () => onDone("") }, "Cancel"),
      h("button", { class: "button primary" }, "Save the card"),
    ),
  );
}

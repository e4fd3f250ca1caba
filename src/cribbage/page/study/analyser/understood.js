/** What was understood of a game's notes: each deal as cards, and each line that was not. */

import { classes } from "../../lib/classes.js";
import { Chips } from "../../ui/card.js";
import { Icon } from "../../ui/icon.js";
import { named } from "../../ui/name.js";
import { h } from "../../vendor/preact.js";
import { Button, DeleteButton } from "../parts/button.js";
import { sentence } from "../parts/words.js";
import { entered, withoutDeal } from "./entered.js";
import { variantOf } from "./variants.js";

/** @import { NotedDeal, NotedLine, Notes } from "../../wire.js" */
/** @import { Controls } from "./board.js" */
/** @import { Entering } from "./entering.js" */

/** Each line can be put right where it stands, or set aside. @param {{notes: Notes, entering: Entering, game: string}} props */
export function Faults({ notes: { faults }, entering, game }) {
  /** @param {NotedLine} fault @param {string} mended */
  function mend({ line, text }, mended) {
    const lines = entered(game).text.split("\n");
    if (lines[line - 1] !== text) return;
    entering.keep({ text: lines.with(line - 1, mended).join("\n") });
  }

  /** @param {NotedLine} fault */
  const row = (fault) =>
    h(
      "li",
      { key: `${fault.line} ${fault.text}`, class: "flow" },
      h("p", { class: "problem" }, sentence(`line ${fault.line}: ${fault.said}`)),
      h(
        "div",
        { class: "entry" },
        h("input", {
          class: "field",
          "aria-label": `Line ${fault.line}`,
          defaultValue: fault.text,
          autocapitalize: "none",
          spellcheck: false,
          enterkeyhint: "done",
          onChange: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
            mend(fault, event.currentTarget.value),
        }),
        h(Button, { onClick: () => mend(fault, `# ${fault.text}`) }, "Skip it"),
      ),
    );
  return (
    faults.length > 0 && h("ul", { class: "faults", "aria-label": "To mend" }, faults.map(row))
  );
}

/** @param {{notes: Notes, board: Controls, entering: Entering, run: (work: () => Promise<unknown>) => void}} props */
export function Deals({ notes, board, entering, run }) {
  const { deals, remarks, gaps, headline, over, heading } = notes;
  const { game, deal: open } = board.position;
  const canMend = heading !== null;

  async function dropLast() {
    await entering.tidied();
    entering.keep({ text: withoutDeal(entered(game).text, deals.length - 1) });
  }

  const rows = deals.map((deal, at) =>
    h(
      "li",
      null,
      h(
        "button",
        {
          type: "button",
          class: classes("inset", !deal.after && "faulty"),
          disabled: !canMend,
          "aria-current": open === String(at) || undefined,
          onClick: () => run(() => entering.openDeal(at)),
        },
        h(Deal, { deal, number: at + 1, notes }),
      ),
    ),
  );
  const canAdd = canMend && !entering.onDeal && !over && (deals.at(-1)?.whole ?? true);
  return [
    rows.length > 0 && h("ol", { class: "noted-deals", "aria-label": "Deals" }, rows),
    headline && h("p", { role: "status" }, h("b", null, headline)),
    gaps.map((gap) => h("p", { class: "soft" }, gap)),
    remarks.length > 0 &&
      h(
        "p",
        { class: "soft" },
        `Taken as remarks: ${remarks.map(({ said }) => `“${said}”`).join(", ")}.`,
      ),
    canAdd &&
      h(Button, { onClick: () => run(entering.openDeal) }, `Tap in deal ${rows.length + 1}`),
    canMend &&
      !entering.onDeal &&
      rows.length > 1 &&
      h(DeleteButton, {
        label: `Take out deal ${rows.length}`,
        question: "Take the last deal out of this game?",
        yes: "Yes, take it out",
        onDelete: () => run(dropLast),
      }),
  ];
}

/** @param {{deal: NotedDeal, number: number, notes: Notes}} props */
function Deal({ deal, number, notes: { game, names } }) {
  const { dealer, before, after, whole } = deal;
  const others = variantOf({ variant: game ?? "" }).seats;
  const name = dealer && (names[dealer] ?? (others[1] ? others[dealer - 1] : null));
  const whose = name ? [named(name), "’s"] : dealer ? "their" : "your";
  const score = !after ? "To mend" : whole ? after.join("–") : `From ${before.join("–")}`;
  /** @param {string} label @param {string[]} cards */
  const part = (label, cards) =>
    cards.length > 0 && h("span", null, h("small", null, `${label} `), h(Chips, { cards }));
  return [
    h(
      "span",
      { class: "apart" },
      h("b", null, `Deal ${number}`, dealer !== null && [", ", whose, " crib"]),
      h("b", { class: "outcome" }, score, h(Icon, { name: "forward" })),
    ),
    h(
      "span",
      { class: "noted-cards" },
      part(deal.discarded.length ? "Kept" : "Dealt", deal.kept),
      part("Sent", deal.discarded),
      part("Cut", deal.starter),
      part("Play", deal.played),
    ),
  ];
}

/** The baize: the cards in question, the play so far, and the answer in a line. */

import { cardName } from "../../lib/cards.js";
import { classes } from "../../lib/classes.js";
import { Chips } from "../../ui/card.js";
import { Worded } from "../../ui/worded.js";
import { useEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Face } from "../parts/swatches.js";
import { percent, sentence } from "../parts/words.js";
import { cardsShown } from "./taps.js";
import { inWords, variantOf } from "./variants.js";

/** @import { ComponentChildren } from "../../vendor/preact.js" */
/** @import { Board } from "../../wire.js" */
/** @import { Controls } from "./board.js" */

/** @param {"kept" | "starter" | "discarded" | "theirs"} aim @param {number} sent */
const asking = (aim, sent) =>
  ({
    kept: sent > 1 ? "Tap the two that go to the crib." : "Tap the one that goes to the crib.",
    starter: "Which card was cut?",
    discarded: `Which ${inWords(sent)} did you send to the crib?`,
    theirs: `Which other ${inWords(4 - sent)} were in the crib?`,
  })[aim];

/** @param {Controls} board */
export function Tray(board) {
  const { position, answer } = board;
  const tray = useInSight(board);
  const playing = position.kept && answer?.given.kept.length ? answer : undefined;
  return h(
    "div",
    { ref: tray, class: "tray", tabIndex: -1 },
    position.kept && h(Pile, { playing }),
    h("div", { class: "places" }, position.kept ? inPlay(board, playing) : asDealt(board)),
    h("p", { id: "gist", role: "status" }, h("span", null, gistOf(board))),
  );
}

/** What was pressed may be far down the page, and gone once it has acted. @param {Controls} board */
function useInSight({ position: { cards, kept, played, deal }, opened, stale }) {
  const tray = useRef(/** @type {HTMLDivElement | null} */ (null));
  const now = [cards, kept, played, deal, opened].join();
  const first = useRef(now);
  useEffect(() => {
    if (now === first.current) return;
    first.current = "";
    tray.current?.scrollIntoView({ block: "nearest" });
  }, [now]);
  useEffect(() => {
    const lost = !first.current && document.activeElement?.matches("body, :disabled");
    if (lost) tray.current?.focus({ preventScroll: true });
  }, [now, stale]);
  return tray;
}

/**
 * @param {string} label
 * @param {{raised?: boolean, onClick: () => void, pressed?: boolean, disabled?: boolean}} how
 * @param {ComponentChildren[]} children
 */
const place = (label, { raised, pressed, ...how }, ...children) =>
  h(
    "button",
    {
      type: "button",
      class: classes(raised && "advised"),
      "aria-label": label,
      "aria-pressed": pressed,
      ...how,
    },
    children,
  );

/** @param {Controls} board */
function asDealt(board) {
  const { answer, stale, aim, chosen } = board;
  const cards = cardsShown(board, "cards");
  const best = !stale && answer?.stage === "discard" ? answer.options[0].cards : [];
  // Ranks repeat, and only as many of one are marked as are to be sent.
  const advised = best.map((card, nth) => (nth ? cards.lastIndexOf(card) : cards.indexOf(card)));
  return Array.from({ length: variantOf(board.position).dealt }, (_, at) => {
    const card = cards[at];
    const face = h(Face, {
      card,
      lit: answer?.stage === "count" && !board.position.game && at === cards.length - 1,
    });
    if (!card) return face;
    if (aim === "kept") {
      const pressed = chosen.includes(`${at}`);
      const onClick = () => board.choose(at);
      return place(`Send the ${cardName(card)}`, { raised: pressed, pressed, onClick }, face);
    }
    const how = { raised: advised.includes(at), onClick: () => board.putBack(at) };
    return place(`Put back the ${cardName(card)}`, how, face);
  });
}

/** @param {Controls} board @param {Board} [playing] */
function inPlay(board, playing) {
  const { aim, chosen, open } = board;
  const held = playing?.hand ?? cardsShown(board, "kept");
  const fitting = playing?.options.map((option) => option.cards[0]) ?? [];
  const hand = Array.from({ length: variantOf(board.position).kept }, (_, at) => {
    const card = held[at];
    if (!card) return h(Face, null);
    const disabled = !fitting.includes(card);
    const how = {
      raised: at === held.indexOf(fitting[0]),
      disabled,
      onClick: () => board.lay(card),
    };
    return place(
      `Lay the ${cardName(card)}`,
      how,
      h(Face, { card, dim: disabled && fitting.length > 0 }),
    );
  });

  /** @param {"starter" | "discarded"} field @param {string} name */
  function aside(field, name) {
    const cards = aim === field && chosen.length ? chosen : cardsShown(board, field);
    const label = `${name}: ${cards.map(cardName).join(" and ") || "not known"}`;
    return place(
      label,
      { pressed: aim === field, onClick: () => open(aim === field ? null : field) },
      h(
        "span",
        { class: "card vacant aside" },
        cards.length ? h(Chips, { cards }) : h("b", null, "?"),
        h("small", null, name),
      ),
    );
  }
  return [hand, aside("discarded", "Sent"), aside("starter", "Starter")];
}

/** Theirs lie higher, and yours lower. @param {{playing?: Board}} props */
function Pile({ playing }) {
  const cards = playing?.laid.map(({ card, mine, points, spent }) =>
    h(
      "li",
      { class: mine ? "mine" : "theirs" },
      h("span", { class: "visually-hidden" }, mine ? "Your " : "Their "),
      h(Face, { card, dim: spent }),
      points > 0 && h("b", null, `+${points}`),
    ),
  );
  return h(
    "div",
    { class: "play" },
    h("ol", { "aria-label": "Cards laid" }, cards),
    h("p", null, h("small", null, "Count "), playing?.count ?? 0),
  );
}

/** The answer in a line, so that it is seen without scrolling. @param {Controls} board */
function gistOf(board) {
  const { answer, error, stale, aim, position } = board;
  if (error) return sentence(error);
  const { dealt, kept, seats } = variantOf(position);
  if (aim !== "cards" && aim !== "played") return asking(aim, dealt - kept);
  const picked = aim === "cards" && !position.at ? cardsShown(board, aim).length : Infinity;
  if (position.game && picked < dealt) {
    return `Deal ${Number(position.deal) + 1}. Pick your ${inWords(dealt)} cards.`;
  }
  if (picked <= kept) {
    const count = kept + 1 < dealt ? `, or ${inWords(kept + 1)} to count` : "";
    return `Pick ${inWords(dealt)} cards to discard from,${count ? "" : " or"} ${inWords(kept)} to peg with${count}.`;
  }
  if (stale || !answer) return "Working it out…";
  const { stage, said, advice_words, options, counted, laid } = answer;
  const news = said && `${said} `;
  if (counted) return `That counts ${counted.total}, with the last card as starter.`;
  const who = seats.length > 1 ? `does ${seats[(answer.to_move ?? 1) - 1]}` : "do they";
  if (stage === "reply")
    return `${news}What ${who} ${laid.length && answer.count ? "play" : "lead"}?`;
  if (position.after && !answer.show.length && stage === "show")
    return "Now give the score after this deal.";
  if (!options.length) return stage === "over" ? said : `${news}The play is over.`;
  return [news, h(Worded, { words: advice_words }), ` Your chance is ${percent(options[0].win)}.`];
}

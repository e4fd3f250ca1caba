/** The player's turn: what is asked of them, and what the main button does about it. */

import { isNoChoice } from "../game/quick-play.js";
import { isRound, SOLITAIRE_HANDS } from "../game/seats.js";
import { cardName } from "../lib/cards.js";
import { useSettings } from "../lib/settings.js";
import { tempo } from "../lib/tempo.js";
import { isolated } from "../lib/words.js";
import { aboutName } from "../ui/name.js";
import { useEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { askHint, remarkAfter } from "./coaching.js";
import { useDraft } from "./draft.js";
import { useChoice } from "./hand.js";
import { Keypad } from "./keypad.js";

/** @import { Table } from "../game/fold.js" */
/** @import { Session } from "../game/session.js" */
/** @import { View } from "../wire.js" */
/** @import { Action, Controls, Game } from "./types.js" */

/** Long enough to see what came before. */
const QUICK_PLAY_MS = 800;

/** @param {import("./hand.js").Choice} choice @param {Table} table @returns {Action} */
export function playAction({ cards, confirm }, { shared, players, seat }) {
  if (confirm) return { label: `Play the ${cardName(cards[0])}`, run: confirm };
  return {
    label: shared ? aboutName("", players[seat].name, " to play") : "Your turn: play a card",
  };
}

/**
 * @param {object} at
 * @param {Game} at.game
 * @param {Session} at.session
 * @param {View} at.view
 * @param {Table} at.table
 * @param {Controls} at.controls
 * @param {boolean} at.ready whether the player may move, now that the telling has caught up
 * @param {boolean} at.quick whether quick play may move for the player
 */
export function useTurn({ game, session, view, table, controls, ready, quick }) {
  const { confirmPlay } = useSettings();
  const phase = ready ? view.phase : null;
  const legal = ready ? view.legal : [];
  const { deal } = table;
  const onMove = (/** @type {string} */ move) => session.move(move, remarkAfter(view, controls));
  const name = `${view.id} ${view.turn}`;
  const choice = useChoice({
    name,
    keptAs: "choice",
    options: ready ? view.options : [],
    whyNot: (card) => view.unplayable[card],
    confirm: confirmPlay || phase !== "play",
    onMove,
  });
  const [claim, onChange] = useDraft(name, /** @type {number | null} */ (null), "claim");

  const cutting = phase === "cut" || phase === "cut-for-deal";
  /** @param {number} depth from 0 to 1 */
  const cut = (depth) =>
    onMove(legal[Math.min(Math.floor(depth * legal.length), legal.length - 1)]);
  const cutAnywhere = () => cut(Math.random());

  const forced = phase === "play" && isNoChoice(view.options.flatMap(({ cards }) => cards));
  const automatic = quick && !session.notice && (cutting || forced);
  useEffect(() => {
    if (!automatic || session.busy) return;
    const timer = setTimeout(
      cutting ? cutAnywhere : () => onMove(legal[0]),
      QUICK_PLAY_MS * tempo(),
    );
    return () => clearTimeout(timer);
  }, [automatic, view.turn, session.busy]);

  /** @returns {{prompt: string, main: Action} | null} */
  function ask() {
    switch (phase) {
      case "cut-for-deal": {
        const prompt =
          table.last?.type === "cut-tied"
            ? "A tie, so cut again."
            : `Cut for deal. The ${isRound(table) ? "lowest" : "lower"} card deals.`;
        return { prompt, main: { label: "Cut for deal", run: cutAnywhere } };
      }
      case "discard": {
        const { prompt, label } = game.discarding(table);
        return { prompt, main: { label, run: choice.confirm } };
      }
      case "cut":
        return {
          prompt: "Cut the pack to turn the starter.",
          main: { label: "Cut the pack", run: cutAnywhere },
        };
      case "play": {
        const leading = deal.countEnded || !deal.pile.length;
        const hand = SOLITAIRE_HANDS[view.part];
        const prompt = leading
          ? `${hand ? `${hand}’s` : "Your"} lead.`
          : `${hand ? `${hand} to play. ` : ""}The count is ${deal.count}.`;
        return { prompt, main: playAction(choice, table) };
      }
      case "claim": {
        const { part } = deal.show[deal.show.length - 1];
        const cards = SOLITAIRE_HANDS[part] ?? `your ${part}`;
        const label = claim === null ? "Enter your count" : `Claim ${claim}`;
        const run = claim !== null && (() => onMove(`claim ${claim}`));
        return { prompt: `Count ${cards}, with the starter.`, main: { label, run } };
      }
      case "challenge": {
        const main =
          claim === null || claim === claimed
            ? { label: `Accept ${claimed}`, run: () => onMove("accept") }
            : { label: `Muggins! It is ${claim}`, run: () => onMove(`muggins ${claim}`) };
        return { prompt: "Accept the count, or call muggins.", main };
      }
      default:
        return null;
    }
  }

  const claimed = deal.show.at(-1)?.claimed;
  const numbered = legal.map((move) => Number(move.split(" ")[1] ?? claimed));
  const counts = numbered.sort((a, b) => a - b);
  const asked = automatic ? null : ask();
  if (asked && table.shared)
    asked.prompt = `${isolated(table.players[table.seat].name)}: ${asked.prompt}`;
  return {
    asked,
    choice,
    onCut: cutting && cut,
    claiming: {
      claim,
      keypad:
        (phase === "claim" || phase === "challenge") &&
        h(Keypad, { key: name, claim, counts, onChange }),
    },
    hint: choice.open && (() => void askHint(session, view, choice)),
  };
}

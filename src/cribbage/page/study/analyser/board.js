/** All that can be done on the board, and what the next card that is tapped or typed is for. */

import { useState } from "../../vendor/hooks.js";
import { BLANK, usePosition } from "./position.js";
import { cardsIn, isRank, stepBack, withCard, written } from "./taps.js";
import { variantOf } from "./variants.js";

/** @import { Position } from "./position.js" */
/** @import { Field } from "./taps.js" */

/** @typedef {ReturnType<typeof useBoard>} Controls */

export function useBoard() {
  const reading = usePosition();
  const { position, set, stale, error } = reading;
  // A field that was opened to be filled, and the cards that are chosen for it so far.
  const [{ opened, chosen }, setOpened] = useState({
    opened: /** @type {Field | null} */ (null),
    chosen: /** @type {string[]} */ ([]),
  });
  const [undone, setUndone] = useState(/** @type {Position[]} */ ([]));
  const { dealt, kept } = variantOf(position);
  // The crib has four cards in every game.
  const wanted = { discarded: dealt - kept, theirs: 4 - (dealt - kept) };
  const aim = opened ?? (position.kept ? "played" : "cards");

  /** @param {Field | null} field @param {string[]} [cards] */
  const open = (field, cards = []) => setOpened({ opened: field, chosen: cards });

  /** @param {Partial<Position>} edit @param {boolean} [typed] */
  function change(edit, typed = false) {
    setUndone([]);
    set(edit, typed);
  }

  /** @param {Partial<Position>} to @param {Position[]} [ahead] */
  function go(to, ahead = []) {
    open(null);
    setUndone(ahead);
    set(to);
  }

  /** @param {string[]} kept @param {string[]} discarded */
  function keep(kept, discarded) {
    go({ cards: "", kept: kept.join(" "), discarded: discarded.join(" ") });
    if (discarded.length) open("starter");
  }

  /** Whose card comes next is not known until the last has been answered. @param {string} card */
  function lay(card) {
    if (!stale && !error) go({ played: withCard(reading, "played", card) });
  }

  /** @param {number} at */
  function putBack(at) {
    const cards = cardsIn(reading, "cards");
    if (cards) go({ cards: cards.toSpliced(at, 1).join(" ") });
  }

  /** A card of the pack. @param {string} card */
  function pick(card) {
    if (aim === "played") return lay(card);
    if (aim === "starter") return go({ starter: card });
    if (aim === "cards") {
      const at = isRank(card) ? -1 : (cardsIn(reading, aim) ?? []).indexOf(card);
      return at < 0 ? go({ cards: withCard(reading, aim, card) }) : putBack(at);
    }
    const cards = [...chosen, card];
    if (cards.length < wanted[aim === "theirs" ? aim : "discarded"]) return open(aim, cards);
    go({ [aim]: written(cards), total: "", after: "" });
  }

  /** One of the six, for the crib. Ranks repeat, so it goes by its place. @param {number} at */
  function choose(at) {
    const cards = cardsIn(reading, "cards") ?? [];
    const places = chosen.includes(`${at}`) ? [] : [...chosen, `${at}`];
    if (places.length < wanted.discarded) return open("kept", places);
    /** @param {boolean} sent */
    const part = (sent) => cards.filter((_, place) => places.includes(`${place}`) === sent);
    keep(part(false), part(true));
  }

  const before = stepBack(reading);
  return {
    ...reading,
    ...{ aim, opened, chosen, open, change, keep, lay, putBack, pick, choose },
    /** @param {Partial<Position>} to */
    start: (to) => go({ ...BLANK, ...to }),
    /** The cards go, and in a game that is being entered, the deal keeps its place. */
    clear() {
      const { variant, match_points, game, deal, began, score, dealer, target } = position;
      go({
        ...BLANK,
        variant,
        match_points,
        ...(game && { game, deal, began, score, dealer, target }),
      });
    },
    back: before && (() => go(before, [position, ...undone])),
    forward: undone.length > 0 && (() => go(undone[0], undone.slice(1))),
  };
}

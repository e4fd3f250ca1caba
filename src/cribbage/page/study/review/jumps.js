/** Going from the review to the table or the board, and finding one's place again on the way back. */

import { recallFor, rememberFor } from "../../lib/storage.js";
import { isolated } from "../../lib/words.js";
import { useEffect } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { GraphWithChance } from "./graph.js";

/** @import { Controls, Retry } from "../../table/types.js" */
/** @import { Decision, Review, View } from "../../wire.js" */

/**
 * Show the table after `at` events. `from` is the id of the button to come back to.
 * @callback Jump
 * @param {string} from
 * @param {number} at
 * @param {Retry} [retry] to try the decision again
 * @returns {void}
 */

/** The review is closed while the table or the analysis board is on show, so this outlives it. */
const BOOKMARK = "review-bookmark";

/** @param {string} game */
export const bookmarkIn = (game) => recallFor(BOOKMARK, game, "");

/** @param {string} game @param {string | null} id of what to come back to */
export const setBookmark = (game, id) => rememberFor(BOOKMARK, game, id);

/** @param {Decision} decision @param {Review} review */
const noteOn = ({ seat, comment_words: words }, review) =>
  seat === review.seat ? words : [{ text: `${isolated(review.seats[seat].name)}: ` }, ...words];

/** @param {Review} review @param {View} view @param {Controls} table @returns {Jump} */
export function useJumps(review, view, table) {
  useEffect(() => {
    const button = document.getElementById(bookmarkIn(view.id));
    button?.closest("details")?.setAttribute("open", "");
    button?.focus();
    button?.scrollIntoView({ block: "center" });
    setBookmark(view.id, null);
  }, [view.id]);

  return (from, at, retry) => {
    setBookmark(view.id, from);
    table.replay({
      view,
      at,
      notes: new Map(
        review.decisions.map((decision) => [decision.at + 1, noteOn(decision, review)]),
      ),
      Graph: (/** @type {{at: number, go: (at: number) => void}} */ props) =>
        h(GraphWithChance, { review, ...props }),
      retry,
    });
  };
}

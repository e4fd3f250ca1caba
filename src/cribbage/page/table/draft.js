/** What the player has begun and not yet sent: chosen cards, a hint, a count. */

import { recallFor, rememberFor } from "../lib/storage.js";
import { useState } from "../vendor/hooks.js";

/**
 * @template T
 * @param {unknown} turn the draft is forgotten when this changes
 * @param {T} blank
 * @param {string} [name] under which it outlives a reload
 * @returns {[T, (draft: T) => void]}
 */
export function useDraft(turn, blank, name) {
  const [kept, keep] = useState(() => ({
    turn,
    draft: name ? recallFor(name, turn, blank) : blank,
  }));

  /** @param {T} draft */
  function change(draft) {
    if (name) rememberFor(name, turn, draft);
    keep({ turn, draft });
  }
  return [kept.turn === turn ? kept.draft : blank, change];
}

/** Games that have ended stay on the list for a week, unless they are put away sooner. */

import { recallFor, rememberFor } from "../lib/storage.js";

/** @import { Listed } from "./watch.js" */

const NAME = "put-away";

/** @param {string} id */
export const putAway = (id) => rememberFor(NAME, id, true);

/** An invitation that nobody took leaves nothing to look back on. @param {Listed} game */
const wasWithdrawn = ({ left, seats }) => left && seats.some(({ taken, name }) => !taken && !name);

/** One that was put away comes back if it can be played, or someone asks for a rematch. @param {Listed} game */
export function isListed(game) {
  if (wasWithdrawn(game) || game.rematch?.game) return false;
  const live = !game.unreachable && (!game.over || game.your_turn);
  return live || !recallFor(NAME, game.id, false);
}

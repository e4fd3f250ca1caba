/** The pegboard's game, as a row on Home. It is fetched only by those who have pegged one. */

import { PegMark } from "../board/peg.js";
import { address } from "../lib/addresses.js";
import { recall, remember } from "../lib/storage.js";
import { gameOn, isFresh } from "../pegboard/log.js";
import { hasUnsent, keepSending } from "../pegboard/results.js";
import { savedLog } from "../pegboard/saved.js";
import { LOOKS, nameOf, termsOf } from "../pegboard/words.js";
import { named } from "../ui/name.js";
import { h } from "../vendor/preact.js";

const PUT_AWAY = "pegboard-put-away";

if (hasUnsent()) keepSending();

/** What a row shows of it, unless it is over, or was put away and has not been pegged since. */
export function peggedRow() {
  const log = savedLog();
  if (!log.length) return null;
  const game = gameOn(log);
  const over = (game.standing ?? game).winner !== null;
  const moment = `${game.id} ${game.lines.length}`;
  if (over || isFresh(game) || recall(PUT_AWAY, "") === moment) return null;
  const opponents = game.names.slice(1).filter(Boolean);
  const crib = game.dealer ? [named(nameOf(game, game.dealer)), "’s crib"] : "Your crib";
  return {
    link: { href: address("/pegboard") },
    picture: game.names.map((_, side) => h(PegMark, { look: LOOKS[side] })),
    title: opponents.length
      ? opponents.map((name, at) => [at > 0 && " and ", named(name)])
      : "Your pegboard",
    state: game.winner === null ? crib : "Between games",
    details: `Real cards · ${termsOf(game, 0)}`,
    scores: game.scores,
    length: game.target,
    putAway: () => remember(PUT_AWAY, moment),
  };
}

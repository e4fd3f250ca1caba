/** What the players and their cards are called. */

import { isYou, SOLITAIRE_HANDS } from "../game/seats.js";
import { named, nameThen } from "../ui/name.js";

/** @import { Table } from "../game/fold.js" */
/** @import { Seat } from "../game/types.js" */
/** @import { Part } from "../wire.js" */

/** To begin a sentence. @param {Table} table @param {Seat} seat */
export const who = (table, seat) => (isYou(table, seat) ? "You" : named(table.players[seat].name));

/** "Your crib", "Ann’s hand", "Hand 2". @param {Table} table @param {{seat: Seat, part: Part}} cards */
export const partTitle = (table, { seat, part }) =>
  SOLITAIRE_HANDS[part] ??
  (isYou(table, seat) ? `Your ${part}` : nameThen(table.players[seat].name, `’s ${part}`));

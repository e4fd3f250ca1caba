/** Who is at a table, as seen from this device. */

/** @import { Sitter } from "../wire.js" */

/** A person, who is not at this device. @param {Sitter} occupant */
export const isGuest = ({ mine, level }) => !mine && !level;

/** The first such person, if there is one. @param {{seats: Sitter[]}} game */
export const guestAt = ({ seats }) => seats.find(isGuest);

/** Whether such a person has sat down. @param {{seats: Sitter[]}} game */
export const hasGuest = ({ seats }) => seats.some((one) => one.taken && isGuest(one));

/** Whether a seat is empty. @param {{seats: Sitter[]}} game */
export const isOpen = ({ seats }) => seats.some(({ taken }) => !taken);

/** Whether it is pass and play. @param {{seats: Sitter[]}} game */
export const isShared = ({ seats }) => seats.filter(({ mine }) => mine).length > 1;

/** A player who is alone among computers is never asked for a name. @param {{seats: Sitter[]}} game @param {number} seat */
export function nameAt({ seats }, seat) {
  const alone = seats.every(({ level }, other) => Boolean(level) === (other !== seat));
  return alone ? "You" : seats[seat].name;
}

/**
 * Whether one of two has been kept waiting for days, which is when a game that has begun can be left.
 * @param {import("../wire.js").View} view
 */
export const isStalled = (view) =>
  view.can_leave &&
  !view.over &&
  view.events.length > 0 &&
  view.seats.length === 2 &&
  hasGuest(view);

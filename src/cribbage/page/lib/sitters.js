/** Who is at a table, as seen from this device. */

/** @import { Sitter } from "../wire.js" */

/** A person, who is not at this device. @param {Sitter} sitter */
export const isGuest = ({ mine, level }) => !mine && !level;

/** The first such person, if there is one. @param {{seats: Sitter[]}} game */
export const guestAt = ({ seats }) => seats.find(isGuest);

/** Whether it is pass and play. @param {{seats: Sitter[]}} game */
export const isShared = ({ seats }) => seats.filter(({ mine }) => mine).length > 1;

/** Whether computers have all the other seats. @param {{seats: Sitter[]}} game */
export const isAlone = ({ seats }) => seats.filter(({ level }) => !level).length === 1;

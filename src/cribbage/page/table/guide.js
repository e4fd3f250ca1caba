/** The walk-through of a first deal, a sentence at a time. */

import { isUsualGame } from "../game/kinds.js";
import { familyOf } from "../game/seats.js";
import { recall, remember } from "../lib/storage.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Slip } from "./talk.js";

/** @import { Table } from "../game/fold.js" */
/** @import { View } from "../wire.js" */
/** @import { Game, Lesson } from "./types.js" */

/** The game that is being explained, of each family. @param {View} view */
const guidedGame = (view) => `guided:${familyOf(view)}`;

/** @param {View} view */
export function beginGuide(view) {
  remember(guidedGame(view), view.id);
  remember(`guide:${familyOf(view)}`, []);
}

/** @param {Game} game @param {View | null} [view] */
export function useGuide({ kind, lessons }, view) {
  const name = `guide:${kind}`;
  const offered = view && isUsualGame(view) && recall(guidedGame(view), view.id) === view.id;
  const [, setTaught] = useState(/** @type {number[] | null | undefined} */ (undefined));
  const taught = offered ? recall(name, /** @type {number[] | null} */ (null)) : null;

  /** @param {number[] | null} next the lessons read so far, or null for no walk-through */
  function keep(next) {
    remember(name, next);
    setTaught(next);
  }

  return {
    on: taught !== null,
    leave: () => keep(null),
    /** @param {Table} table */
    lessonAt: (table) =>
      taught ? lessons.find((lesson, at) => !taught.includes(at) && lesson.when(table)) : undefined,
    /** @param {Lesson} lesson */
    pass: (lesson) =>
      keep(lesson === lessons.at(-1) ? null : [...(taught ?? []), lessons.indexOf(lesson)]),
  };
}

/** @typedef {ReturnType<typeof useGuide>} Guide */

/** @param {Lesson | undefined} lesson @param {Table} table */
export const wordsOf = (lesson, table) =>
  typeof lesson?.say === "function" ? lesson.say(table) : (lesson?.say ?? "");

/** @param {{words: string, onLeave: () => void}} props */
export const GuideNote = ({ words, onLeave }) =>
  h(Slip, {
    name: "guide",
    text: words || "Watch the table…",
    away: "Leave the walk-through",
    onClose: onLeave,
  });

/** A test for the first deal's latest entry. @param {string} type */
export const after = (type) => (/** @type {Table} */ table) => table.last?.type === type;

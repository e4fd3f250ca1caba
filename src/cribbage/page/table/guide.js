/** The walk-through of a first deal, a sentence at a time. */

import { isUsualGame } from "../game/kinds.js";
import { familyOf } from "../game/seats.js";
import { recall, remember } from "../lib/storage.js";
import { IconButton } from "../ui/icon.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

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

/** @param {{lesson?: Lesson, table: Table, onLeave: () => void}} props */
export function GuideNote({ lesson, table, onLeave }) {
  const say = lesson?.say ?? "Watch the table…";
  return h(
    "div",
    { class: "guide", "data-repeats": true },
    h("p", { role: "status" }, typeof say === "string" ? say : say(table)),
    h(IconButton, { icon: "close", label: "Leave the walk-through", onClick: onLeave }),
  );
}

/** A test for the first deal's latest entry. @param {string} type */
export const after = (type) => (/** @type {Table} */ table) => table.last?.type === type;

/** A game in progress, from its first cut to its last screen. */

import { beatsOf, foreseen } from "../game/beats.js";
import { fold } from "../game/fold.js";
import { usePlayhead } from "../game/playhead.js";
import { heldByOthers, othersAt } from "../game/seats.js";
import { useSettings } from "../lib/settings.js";
import { plain } from "../lib/words.js";
import { useEffect, useMemo } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Frame } from "./frame.js";
import { GuideNote } from "./guide.js";
import { Narration } from "./narration.js";
import { sceneOf } from "./scene.js";
import { sound } from "./sound.js";
import { Calls, callsStanding, Notice } from "./talk.js";
import { useTurn } from "./turn.js";

/** @import { Table } from "../game/fold.js" */
/** @import { Session } from "../game/session.js" */
/** @import { View } from "../wire.js" */
/** @import { Action, Controls, Cover, Game, Lesson } from "./types.js" */

/** @param {Lesson | undefined} lesson */
const waitsToBeRead = (lesson) => lesson !== undefined && !lesson.acts;

/** What is going on while the player can only watch. @param {Table} table */
function goingOn(table) {
  const { deal } = table;
  const [next] = othersAt(table);
  if (deal.show.length) return "Counting…";
  if (deal.starter && heldByOthers(table)) return `${next.name}’s turn…`;
  return deal.number && !deal.crib.length ? "Dealing…" : "One moment…";
}

/** @param {Table} table */
function latestWords({ deal, last, end }) {
  return end || deal.show.length || last?.type === "dealt" ? [] : (last?.words ?? []);
}

/**
 * @param {object} props
 * @param {Game} props.game
 * @param {Session} props.session
 * @param {View} props.view
 * @param {Controls} props.controls
 * @param {import("./guide.js").Guide} props.guide
 * @param {Cover} props.cover while it hides the table, the telling waits
 */
export function Live({ game, session, view, controls, guide, cover }) {
  const covered = Boolean(cover);
  const { quickPlay } = useSettings();
  const known = useMemo(() => beatsOf(view.events), [view.events]);
  const all = [...known, ...foreseen(session.pending, view)];
  const isPaused = (/** @type {number} */ at) =>
    covered || (guide.on && waitsToBeRead(guide.lessonAt(fold(view, all.slice(0, at)))));
  const playhead = usePlayhead(view, all, isPaused);
  const beats = all.slice(0, playhead.told);
  const table = fold(view, beats);
  const lesson = guide.lessonAt(table);
  const settled = !session.pending && !session.starting;
  const ready = beats.length === all.length && settled && !waitsToBeRead(lesson);
  const quick = quickPlay && !guide.on;
  const turn = useTurn({ game, session, view, table, ready, quick: quick && !covered });

  useEffect(() => sound(table.last), [beats.length]);

  /** @returns {[waitingFor: string, main: Action]} */
  function next() {
    if (session.starting) return ["nothing", { label: "Shuffling…" }];
    if (lesson && !lesson.acts) return ["lesson", { label: "Next", run: () => guide.pass(lesson) }];
    if (playhead.hold && settled) return ["reading", { label: playhead.hold, run: playhead.goOn }];
    if (table.end) return ["over", game.again(view, controls)];
    return turn.asked ? [view.phase, turn.asked.main] : ["nothing", { label: goingOn(table) }];
  }

  const [waitingFor, main] = next();
  const openLog = () => controls.open("log");
  // Taps on Undo are not saved up while the server is away, or an impatient few would undo the game.
  const undo = view.can_undo && !(session.busy && session.notice) && (() => session.undo());
  const prompt = turn.asked?.prompt ?? "";
  /** @type {Action} */
  const before = table.end
    ? { label: "Review", icon: "chart", run: () => controls.open("review") }
    : { label: "Hint", icon: "hint", run: turn.hint };
  /** @type {Action} */
  const after =
    !game.undoes || table.end
      ? { label: "Log", icon: "list", run: openLog }
      : { label: "Undo", icon: "undo", run: undo, repeats: true };

  return h(Frame, {
    game,
    table,
    view,
    beats,
    controls,
    cover,
    waitingFor,
    actions: { before, main, after },
    skip: playhead.telling && playhead.skip,
    ...(table.end
      ? { stage: h(game.Result, { table, view, controls }) }
      : sceneOf(game, { table, view, controls, onCut: turn.onCut }, turn.choice, turn.claiming)),
    talk: [
      h(Notice, { text: session.notice }),
      h(Calls, {
        table,
        calls: table.end ? [] : callsStanding(table, beats, quick),
        aside: guide.on ? [] : prompt ? plain(prompt) : latestWords(table),
        note: turn.choice.note,
        onClick: openLog,
      }),
      guide.on && h(GuideNote, { lesson, table, onLeave: guide.leave }),
      h(Narration, {
        beats,
        scoreAfter: (told) => game.scoreLine(fold(view, beats.slice(0, told))),
        turn: view.turn,
        prompt: waitingFor === "reading" ? `${main.label}, when you are ready.` : prompt,
      }),
    ],
  });
}

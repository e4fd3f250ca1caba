/** A game in progress, from its first cut to its last screen. */

import { fold } from "../game/fold.js";
import { noteTable } from "../game/last-table.js";
import { usePlayhead } from "../game/playhead.js";
import { markUnasked } from "../game/quick-play.js";
import { heldByOthers, isRound, othersAt } from "../game/seats.js";
import {
  callsStanding,
  entriesBeforeSitting,
  foreseen,
  isMoveOf,
  movers,
  timelineOf,
} from "../game/timeline.js";
import { useSettings } from "../lib/settings.js";
import { plain } from "../lib/words.js";
import { aboutName } from "../ui/name.js";
import { useEffect, useMemo } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { leftUnfinished } from "./ending.js";
import { Frame } from "./frame.js";
import { GuideNote, wordsOf } from "./guide.js";
import { Narration } from "./narration.js";
import { sceneOf } from "./scene.js";
import { sound } from "./sound.js";
import { Calls, Notice, Slip } from "./talk.js";
import { useTurn } from "./turn.js";

/** @import { Table } from "../game/fold.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Entry } from "../game/types.js" */
/** @import { View } from "../wire.js" */
/** @import { Action, Multiplayer, Controls, Cover, Game, Lesson } from "./types.js" */

/** @param {Lesson | undefined} lesson */
const waitsToBeRead = (lesson) => lesson !== undefined && !lesson.acts;

/** What is going on while the player can only watch. @param {Table} table @param {Entry} [coming] */
function goingOn(table, coming) {
  const { deal } = table;
  const others = othersAt(table);
  const next = isRound(table) ? others.find(({ seat }) => table.toMove.includes(seat)) : others[0];
  if (deal.show.length) return "Counting…";
  if (coming?.unasked && coming.type === "played") return "No choice of card…";
  if (coming?.type === "cut-for-deal" || coming?.type === "starter-turned") return "Cutting…";
  if (next && deal.starter && heldByOthers(table) && !table.shared)
    return aboutName("", next.name, "’s turn…");
  return deal.number && !deal.crib.length ? "Dealing…" : "One moment…";
}

/** @param {Table} table */
function latestWords({ deal, last, end }) {
  return end || deal.show.length || last?.type === "dealt" ? [] : (last?.words ?? []);
}

/**
 * @typedef {object} LiveProps
 * @property {Game} game
 * @property {Session} session
 * @property {View} view
 * @property {Controls} controls
 * @property {import("./guide.js").Guide} guide
 * @property {Cover} cover while it hides the table, the telling waits
 */

/** @param {LiveProps & {multiplayer?: Multiplayer}} props */
export function Live({ game, session, view, controls, guide, cover, multiplayer }) {
  const covered = Boolean(cover);
  const { quickPlay } = useSettings();
  // A card that was laid for the player would be laid again as soon as it was taken back.
  const quick = view.quick || (quickPlay && !guide.on && !game.undoes);
  const known = useMemo(() => {
    const timeline = timelineOf(view.events);
    return quick ? markUnasked(timeline, view) : timeline;
  }, [view.events, quick]);
  const all = [...known, ...foreseen(session.pending, view)];
  const isPaused = (/** @type {number} */ at) =>
    covered || (guide.on && waitsToBeRead(guide.lessonAt(fold(view, all.slice(0, at)))));
  const playhead = usePlayhead(view, all, isPaused);
  const entries = all.slice(0, playhead.told);
  const untold = all.slice(playhead.told);
  // Until the server has answered a move, nobody knows who is next.
  const table = fold(view, entries, session.pending && !untold.length ? [] : movers(view, untold));
  const lesson = guide.lessonAt(table);
  const teaching = wordsOf(lesson, table);
  const settled = !session.pending && !session.starting;
  const caughtUp = entries.length === all.length && settled && !waitsToBeRead(lesson);
  const interlude = table.end
    ? null
    : (leftUnfinished(view, controls) ?? (caughtUp ? multiplayer?.interlude(table) : null));
  const ready = caughtUp && !interlude;
  // The first cut ends the host's chance to choose partners, so it is never made unasked.
  const unasked = quick && !covered && !multiplayer?.seats;
  const turn = useTurn({ game, session, view, table, controls, ready, quick: unasked });

  useEffect(() => sound(table.last), [entries.length]);
  useEffect(() => noteTable(view, Boolean(table.end)), [view.turn, view.left, Boolean(table.end)]);

  /** @returns {[waitingFor: string, main: Action]} */
  function next() {
    if (session.starting) return ["nothing", { label: "Shuffling…" }];
    if (interlude) return [interlude.waitingFor, interlude.main];
    if (lesson && !lesson.acts) return ["lesson", { label: "Next", run: () => guide.pass(lesson) }];
    if (playhead.hold && settled) return ["reading", { label: playhead.hold, run: playhead.goOn }];
    if (table.end)
      return ["over", { ...(multiplayer?.again ?? game.again(view, controls)), guarded: true }];
    return turn.asked
      ? [view.phase, turn.asked.main]
      : ["nothing", { label: goingOn(table, untold[0]) }];
  }

  const [waitingFor, main] = next();
  const openLog = () => controls.open("log");
  // Taps on Undo are not saved up while the server is away, or an impatient few would undo the game.
  const undo = view.can_undo && !(session.busy && session.notice) && (() => session.undo());
  const prompt = turn.asked?.prompt ?? "";
  /** The first two that apply stand on either side of the main one. */
  const [first, second] = /** @type {Action[]} */ (
    [
      table.end && { label: "Review", icon: "chart", run: () => controls.open("review") },
      multiplayer?.seats,
      (interlude || table.end) && multiplayer?.nudge,
      !table.end && view.hints && { label: "Hint", icon: "hint", run: turn.hint },
      !table.end && game.undoes && { label: "Undo", icon: "undo", run: undo, repeats: true },
      ready && multiplayer?.hide,
      multiplayer?.say,
      { label: "Log", icon: "list", run: openLog },
    ].filter(Boolean)
  );
  // Say keeps to one side, whatever comes and goes on the other.
  const [before, after] = first === multiplayer?.say ? [second, first] : [first, second];

  function scene() {
    const { afterword, refusal } = multiplayer ?? {};
    if (table.end) return { stage: h(game.Result, { table, view, controls, afterword, refusal }) };
    if (interlude?.stage) return { stage: interlude.stage };
    const props = { table, view, controls, onCut: turn.onCut };
    const { stage, hand } = sceneOf(game, props, turn.choice, turn.claiming);
    return { stage, hand: interlude?.hand ?? hand };
  }
  const quiet = table.end || interlude?.stage;
  const news = multiplayer?.news;

  return h(Frame, {
    game,
    table,
    view,
    entries,
    controls,
    cover,
    waitingFor,
    actions: { before, main, after },
    skip: playhead.telling && !interlude && playhead.skip,
    multiplayer,
    ...scene(),
    talk: [
      h(Notice, { text: session.notice || multiplayer?.notice || "" }),
      h(Calls, {
        table,
        calls: quiet ? [] : callsStanding(entries.slice(entriesBeforeSitting(view)), view.seat),
        aside: guide.on || quiet ? [] : prompt ? plain(prompt) : latestWords(table),
        // Nothing else says how many cards to choose.
        needed: waitingFor === "discard",
        note: turn.choice.note,
        onClick: openLog,
      }),
      guide.on && h(GuideNote, { words: teaching, onLeave: guide.leave }),
      news && h(Slip, { name: "news", away: "Put the news away", ...news }),
      h(Narration, {
        entries,
        known: view.over ? entries.length : entries.findLastIndex(isMoveOf(view.seat)) + 1,
        standing: [teaching, news ? news.text : ""],
        scoreAfter: (told) => game.scoreLine(fold(view, entries.slice(0, told))),
        turn: view.turn,
        prompt:
          waitingFor === "reading"
            ? `${playhead.hold}, when you are ready.`
            : (interlude?.prompt ?? prompt),
      }),
    ],
  });
}

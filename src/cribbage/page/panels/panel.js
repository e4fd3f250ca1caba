/** The sheets that open over Home or the table. Those for study are fetched when first asked for. */

import { FORMS } from "../game/kinds.js";
import { ScoreSheet } from "../solitaire/score-sheet.js";
import { Tracker } from "../solitaire/tracker.js";
import { Log } from "../table/log.js";
import { useFetched } from "../ui/fetched.js";
import { Sheet } from "../ui/sheet.js";
import { h } from "../vendor/preact.js";
import { Learn, More, TableMenu } from "./menu.js";
import { NewGame } from "./new-game.js";
import { Quit } from "./quit.js";
import { Settings } from "./settings.js";

/** @import { Family } from "../game/types.js" */
/** @import { View } from "../wire.js" */
/** @import { Table } from "../game/fold.js" */
/** @import { OpenPanel } from "../table/overlay.js" */
/** @import { Controls, Game, PanelName } from "../table/types.js" */

/**
 * @typedef {object} PanelProps
 * @property {Game} game
 * @property {View | null} [view]
 * @property {OpenPanel} panel
 * @property {Record<Family, Game>} games
 * @property {Controls} controls
 */
/** @typedef {import("../vendor/preact.js").ComponentType<any>} AnyComponent */
/** @typedef {() => Promise<{default: AnyComponent}>} Load */

/**
 * @typedef {object} Contents
 * @property {string | ((panel: OpenPanel) => string)} title
 * @property {boolean} [wide]
 * @property {AnyComponent} [Body]
 * @property {Load} [load]
 */

/** @type {Record<PanelName, Contents>} */
const PANELS = {
  menu: { title: "This game", Body: TableMenu },
  more: { title: "More", Body: More },
  learn: { title: "Learn", Body: Learn },
  paste: { title: "Open a link", load: () => import("../lobby/paste.js") },
  "move-seat": {
    title: "Move to my usual browser",
    load: () => import("../lobby/other-browser.js"),
  },
  "put-away": { title: "Put this game away?", load: () => import("./put-away.js") },
  "new-game": {
    title: ({ game }) => (String(game) in FORMS ? "New game of Solitaire" : "New game"),
    Body: NewGame,
  },
  quit: { title: "Stop playing?", Body: Quit },
  phrases: { title: "Say something", load: () => import("../multiplayer/phrases.js") },
  nudge: { title: "Send a nudge", load: () => import("./nudge.js") },
  seats: { title: "Who sits where", load: () => import("../lobby/seats.js") },
  settings: { title: "Settings", Body: Settings },
  log: { title: "Log", Body: Log },
  "score-sheet": {
    title: "Score sheet",
    Body: (/** @type {{table: Table}} */ { table }) => [
      h(ScoreSheet, { table }),
      h(Tracker, { table }),
    ],
  },
  scorecard: { title: "Scorecard", load: () => import("./scorecard.js") },
  reading: { title: "How to play", wide: true, load: () => import("../study/reading.js") },
  review: { title: "Review", wide: true, load: () => import("../study/review.js") },
  history: { title: "Your games", wide: true, load: () => import("../study/history.js") },
  "play-out": { title: "Play it out", load: () => import("../study/play-out.js") },
  remark: { title: "The coach", load: () => import("../study/remark.js") },
  trainer: { title: "Trainer", wide: true, load: () => import("../study/trainer.js") },
  today: {
    title: "Today’s hand",
    wide: true,
    load: async () => ({ default: (await import("../study/trainer.js")).TodaysHand }),
  },
  proof: { title: "Was the deal fair?", load: () => import("../study/proof.js") },
  feedback: { title: "Feedback", load: () => import("../study/feedback.js") },
  invite: { title: "Play a friend", load: () => import("../lobby/invite.js") },
  "more-games": {
    title: "Three, four or five-card",
    load: async () => ({ default: (await import("../lobby/invite.js")).MoreGames }),
  },
  keep: { title: "Keep on this device", load: () => import("./keep.js") },
  devices: { title: "Your devices", load: () => import("../lobby/devices.js") },
};

/** A component that is fetched when first drawn. @param {{load?: Load, props?: object}} props */
export function Fetched({ load, props }) {
  const [module, meanwhile] = useFetched(load);
  return module ? h(module.default, props ?? null) : meanwhile;
}

/** At a table, a sheet is also given that table and its entries. @param {PanelProps & {onClose: () => void}} props */
export function Panel({ onClose, ...props }) {
  const { panel } = props;
  const { title: titled, wide, Body, load } = PANELS[panel.name];
  const title = typeof titled === "string" ? titled : titled(panel);
  const about = { ...panel, view: props.view, table: props.controls };
  const body = Body ? h(Body, props) : h(Fetched, { load, props: about });
  return h(Sheet, { key: `${panel.name} ${panel.id}`, title, wide, onClose }, body);
}

/** How the parts of the page meet. */

import type { Held, Table } from "../game/fold.js";
import type { Entry, Family, Kind, Seat, Seating, WayOut } from "../game/types.js";
import type { Settings } from "../lib/settings.js";
import type { IconName } from "../ui/icon.js";
import type { ComponentChildren, ComponentType } from "../vendor/preact.js";
import type { Drill, Part, Piece, View } from "../wire.js";

/**
 * A button. Without `run` it keeps its place and does nothing. One that `repeats` takes quick taps,
 * and one that is `guarded` waits for the finger that pressed what was there before to be still.
 */
export type Action = {
  label: ComponentChildren;
  icon?: IconName;
  run?: (() => void) | false;
  repeats?: boolean;
  guarded?: boolean;
};

export type PanelName =
  | "menu"
  | "new-game"
  | "quit"
  | "phrases"
  | "nudge"
  | "seats"
  | "settings"
  | "log"
  | "score-sheet"
  | "scorecard"
  | "reading"
  | "feedback"
  | "history"
  | "trainer"
  | "remark"
  | "play-out"
  | "invite"
  | "more-games"
  | "more"
  | "learn"
  | "today"
  | "paste"
  | "move-seat"
  | "put-away"
  | "devices"
  | "keep"
  | "review"
  | "proof";

/** What the trainer is to ask. With no drill, it is the player's own mistakes. */
export type Topic = { drill?: Drill; dealer?: boolean; street?: number };

/** A sheet that lies `over` another goes back to it. */
export type About = {
  id?: string;
  game?: Kind;
  topic?: Topic;
  words?: Piece[];
  over?: boolean;
} & Partial<Moment>;

/** After `at` events of a finished game, for a seat. `from` says where that is, in words. */
type Moment = { at: number; seat: number; from: string };

/** A move that is made with cards. */
export type CardMove = { move: string; cards: string[] };

/** A decision to try again, and what to say of each move. */
export type Retry = { discarding: boolean; options: CardMove[]; verdicts: Record<string, Piece[]> };

export type ReplayRequest = {
  /** How many events to show. */
  at: number;
  notes?: Map<number, Piece[]>;
  Graph?: ComponentType<{ at: number; go: (at: number) => void }>;
  retry?: Retry;
};

/** What a panel or a button can ask of the page. */
export type Controls = {
  open: (name: PanelName, about?: About) => void;
  /** `view` is the finished game, face up. */
  replay: (request: ReplayRequest & { view: View }) => void;
  close: () => void;
  /** Starts a game from the settings and `choices`, which it saves. A guided one is walked through. */
  start: (choices?: Partial<Choices> & { family?: Family; guided?: boolean }) => void;
  /** Starts a game that follows from another, on `terms` as for `POST /api/games`. */
  follow: (terms: object) => void;
  /** Asks for the next game against the same opponent. */
  rematch: () => void;
  /** Sends a host's move, which changes who sits where. */
  arrange: (move: string) => void;
  /** Makes these moves in turn. Where a device is shared, `seat` says whose they are. */
  quit: (moves: WayOut[], seat?: Seat) => void;
};

/** What the table shows in place of the player's turn. `waitingFor` says it in a word. */
export type Interlude = {
  waitingFor: string;
  main: Action;
  prompt?: string;
  stage?: ComponentChildren;
  hand?: ComponentChildren;
};

/** What other people add to a table. */
export type Multiplayer = {
  /** For when the telling has caught up with the game. */
  interlude: (table: Table) => Interlude | null;
  /** The last screen's main button, and what more that screen has to say. */
  again?: Action;
  afterword?: ComponentChildren;
  /** On the last screen, the way to refuse the next game. */
  refusal?: Action | false;
  say?: Action;
  nudge?: Action | false;
  /** Covers the hand on a shared device. */
  hide?: Action | false;
  /** Who has taken over a seat, until it has been read. */
  news?: { text: string; onClose: () => void } | false;
  /** For a host who has a seat to arrange. */
  seats?: Action | false;
  /** Lies over the table. */
  over?: ComponentChildren;
  /** Trouble in hearing from them. */
  notice?: string;
  /** Cards do not travel when this changes, since it is we who have moved. */
  viewpoint?: string;
};

/** Draws the sheet that lies over the table, when one does. */
export type Cover = ((table: Table, entries: Entry[]) => ComponentChildren) | undefined;

/** One sentence of the walk-through. It waits to be read, unless it asks the player to act. */
export type Lesson = {
  when: (table: Table) => unknown;
  say: string | ((table: Table) => string);
  acts?: boolean;
};

/** One of the counts of the show, and what is known of its cards before it is shown. */
export type Place = { seat: Seat; part: Part; cards: Held[] };

export type Scene = { table: Table; view?: View | null };
export type StageProps = Scene & {
  controls: Controls;
  faceUp?: boolean;
  onCut?: ((depth: number) => void) | false;
};
export type HandsProps = { table: Table; choice: import("./hand.js").Choice };
export type ResultProps = {
  table: Table;
  view: View;
  controls: Controls;
  afterword?: ComponentChildren;
  refusal?: Action | false;
};

/** What a game is started from: the settings, and what is chosen for that game alone. */
export type Choices = Settings & { shuffle?: string };
export type PickerProps = { values: Choices; onChange: (change: Partial<Choices>) => void };

/** All that differs between the two games. */
export type Game = {
  kind: Family;
  title: string;
  invitation: (choices: Choices) => string;
  /** Home's main button, and the terms that it would start on. */
  play: string;
  summary: (choices: Choices) => string;
  /** Whether it has a button for Undo. */
  undoes?: boolean;
  Scoreboard: ComponentType<Scene>;
  Stage: ComponentType<StageProps>;
  BesideHand?: ComponentType<StageProps>;
  /** In place of the one hand. */
  Hands?: ComponentType<HandsProps>;
  Side: ComponentType<Scene & { entries: Entry[] }>;
  Result: ComponentType<ResultProps>;
  Pickers: ComponentType<PickerProps>;
  /** The body of `POST /api/games`. */
  terms: (choices: Choices, guided: boolean) => object;
  /** Cards that a link has brought, in a game that can be shared. */
  link?: {
    /** Takes in the page's address, and says what it held. */
    receive: () => "cards" | "damaged" | null;
    /** A game has begun, from the link or in its stead. */
    forget: () => void;
  };
  /** The scores as a sentence. */
  scoreLine: (table: Table) => string;
  /** Who is shown at the table while its game is on its way. */
  bareSeating: (settings: Settings) => Seating;
  places: (table: Table) => Place[];
  discarding: (table: Table) => { prompt: string; label: string };
  again: (view: View, controls: Controls) => Action;
  lessons: Lesson[];
};

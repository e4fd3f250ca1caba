/** What the server sends. docs/http.md describes it; `cribbage.games.views` writes it. */

export type Kind = "two-player" | "solitaire";
export type Seat = "you" | "computer";
export type Part = "heels" | "play" | "hand" | "hand1" | "hand2" | "crib" | "muggins";
export type Phase = "shuffle" | "cut-for-deal" | "discard" | "cut" | "play" | "claim" | "over";

export type Item = { kind: string; cards: string[]; points: number };
/** One breath of a count: "a pair is six". */
export type Call = Item & { words: string; so_far: number };

type Told<Type, Fields> = { type: Type; text: string } & Fields;
type FourCards = { by: Seat; part: Part; cards: string[]; starter: string };
type Count = FourCards & {
  total: number;
  call: string;
  calls: Call[];
  misses: string[];
  summary?: string | null;
};
type Points = { by: Seat; part: Part; items: Item[]; points: number; score: number };

export type Pegged = Told<"pegged", Points & { call: string }>;
export type Counted = Told<"counted", Count & Points & { claim: number | null }>;
export type Uncounted = Told<"uncounted", Count>;
export type Won = Told<"won", { by: Seat; scores: number[]; skunks: number; match_points: number }>;
export type Finished = Told<"finished", { total: number; result: "won" | "tied" | "lost" }>;

/** Hidden cards are an empty list. */
export type GameEvent =
  | Told<"cut-for-deal" | "starter-turned", { by: Seat; card: string }>
  | Told<"cut-tied" | "count-ended", object>
  | Told<"new-deal", { number: number; dealer: Seat }>
  | Told<"dealt", { by: Seat; part: Part; cards: string[] }>
  | Told<"discarded", { by: Seat; cards: string[] }>
  | Told<"played", { by: Seat; card: string; count: number }>
  | Told<"go", { by: Seat }>
  | Told<"shown", FourCards>
  | Pegged
  | Counted
  | Uncounted
  | Won
  | Finished;

/** The page's own unit of time: an event, or one call on the way to a count. */
export type Beat = GameEvent | Told<"call", { count: Counted; said: number }>;

export type View = {
  id: string;
  game: Kind;
  turn: number;
  phase: Phase;
  over: boolean;
  legal: string[];
  first_event: number;
  events: GameEvent[];
  counting: string;
  assisted: boolean;
  commitment?: string;
  chosen?: string;
  /** Two-player only. */
  target?: number;
  level?: string;
  count?: number;
  /** Solitaire only. */
  can_undo?: boolean;
  share?: string;
};

export type Hint = { cards: string[]; text: string };

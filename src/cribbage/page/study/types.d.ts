/** The coach's answers, as docs/coach.md describes them. Chances run from 0 to 1. */

import type { Call, Kind, Seat } from "../game/types.js";

export type Result = "won" | "lost" | "tied";
export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";
export type Group = "regular" | "assisted" | "chosen" | "typed";

/** A point on the graph, after the first `at` events of the replay. */
export interface Moment {
  at: number;
  deal: number;
  kind: "start" | "deal" | "discard" | "cut" | "play" | "show" | "end";
  win: number;
}

export interface Decision {
  by: Seat;
  kind: "discard" | "play" | "count";
  deal: number;
  at: number;
  scores: number[];
  dealer: Seat;
  hand: string[];
  pile: string[];
  cards: string[];
  cost: number;
  grade: Grade;
  comment: string;
}

export interface Side {
  luck: number;
  deals: number;
  cuts: number;
  skill: number;
  decisions: number;
  grades: Record<Grade, number>;
}

export interface SolitaireTotals {
  total: number;
  best_play: number;
  hindsight: number;
  text: string;
  share: string;
}

export interface Review {
  id: string;
  game: Kind;
  level: string | null;
  assisted: boolean;
  chosen: string | null;
  headline: string;
  verdict: string;
  graph: Moment[];
  decisions: Decision[];
  costliest: { decision: number; verdicts: Record<string, string> }[];
  sides: { you: Side; computer?: Side };
  balance: { start: number; unexplained: number; end: number };
  solitaire: SolitaireTotals | null;
}

export interface Starter {
  card: string;
  hand: number;
  win: number;
}

export interface Option {
  discard: string[];
  keep: string[];
  win: number;
  grade: Grade;
  hand: number;
  crib: number;
  pegging: number;
  starters: Starter[];
}

export interface DiscardAnalysis {
  kind: "discard";
  cards: string[];
  dealer: boolean;
  note: string | null;
  advice: string;
  reason: string;
  options: Option[];
}

export interface CountAnalysis {
  kind: "count";
  cards: string[];
  starter: string;
  crib: boolean;
  note: string | null;
  total: number;
  call: string;
  calls: Call[];
  misses: string[];
}

export type Analysis = DiscardAnalysis | CountAnalysis | { kind: "cards"; cards: string[] };

export interface PastGame {
  id: string;
  game: Kind;
  date: string | null;
  level: string | null;
  target: number | null;
  result: Result;
  scores: number[];
  skunks: number;
  group: Group;
  chosen: string | null;
}

export interface HistoryPage {
  total: number;
  next: number | null;
  games: PastGame[];
}

export type Averages = Record<"pone" | "dealer", Record<string, number | null>>;

export interface GameError {
  date: string | null;
  error: number;
}

export interface TwoPlayerStatistics {
  games: number;
  wins: number;
  levels: { level: string | null; games: number; wins: number; skunks: number; skunked: number }[];
  averages: Record<Seat, Averages>;
  errors: GameError[];
}

export interface SolitaireStatistics {
  games: number;
  wins: number;
  ties: number;
  average: number;
  best: number;
  errors: GameError[];
}

export interface Statistics {
  pending: number;
  "two-player": Record<string, TwoPlayerStatistics | undefined>;
  solitaire: Record<string, SolitaireStatistics | undefined>;
  experts: Averages;
}

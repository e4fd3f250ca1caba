// Written from `cribbage.views` by `python -m cribbage.site.typescript`. Do not edit.

export interface Against {
  level: string | null;
  games: number;
  wins: number;
  skunks: number;
  skunked: number;
}

export type Aim =
  | "press"
  | "defend";

export type Analysis =
  | CardsAnalysis
  | CountAnalysis
  | DiscardAnalysis;

export interface Balance {
  start: number;
  luck: number;
  skill: number;
  unexplained: number;
  end: number;
}

export interface Best {
  points: number;
  cards: string[];
  starter: string;
  id: string;
  date: string | null;
}

/** `scores` are each side's as of now, and `pegged` is how much of them this deal has made. */
export interface Board {
  stage: "count" | "discard" | "hand" | "over" | "play" | "reply" | "show";
  given: Given;
  note: string | null;
  counted: CountAnalysis | null;
  advice_words: Piece[];
  options: Weighed[];
  dealer: boolean;
  scores: number[];
  pegged: number[];
  hand: string[];
  laid: OnPile[];
  count: number;
  said: string;
  holdings: Holdings | null;
  your_last: Weighed | null;
  to_move: number | null;
  replies: string[];
  show: Tallied[];
  crib_wanted: boolean;
  transcript: Transcript | null;
}

/** One breath of a count: "a pair is six". */
export interface Call {
  kind: Kind;
  cards: string[];
  points: number;
  words: string;
  so_far: number;
}

/** Too few cards to say anything of. */
export interface CardsAnalysis {
  kind: "cards";
  cards: string[];
}

/** `claim` is what the opponent made it, or null if they accepted the count. */
export interface Challenged {
  type: "challenged";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  claim: number | null;
}

/** Of beating a level: in all, and by one half alone, if the other were the level's own. */
export interface Chances {
  whole: Estimate;
  discards: Estimate;
  play: Estimate;
}

export interface ChancesAfter {
  whole: Estimate;
  discards: Estimate;
  play: Estimate;
  id: string;
  date: string | null;
}

export interface CheckInEntry {
  type: "check-in";
  night: string;
  player: string;
  here: boolean;
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

export interface Claimed {
  type: "claimed";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  part: Part;
  claim: number;
}

/** `ahead_on` is the tie-break that puts it above the next card, if one was needed. */
export interface ClubCard {
  player: string;
  place: number;
  shared: boolean;
  game_points: number;
  wins: number;
  spread: number;
  plus: number;
  games: number;
  byes: number;
  written: string;
  ahead_on: "net spread" | "plus points" | "the game between them" | "wins" | null;
}

/** How many of a device's entries the server is known to have, and how many it may lack. */
export interface ClubCopy {
  shared: number;
  unsent: number;
}

/** Some of a club's log: what follows its first `after` entries. */
export interface ClubEntries {
  format: number;
  role: "deputy" | "organiser" | "player";
  version: number;
  after: number;
  entries: ClubEntry[];
}

export type ClubEntry =
  | FoundingEntry
  | RenamingEntry
  | PlayerEntry
  | NightEntry
  | ResultEntry
  | WithdrawalEntry
  | PaperCardEntry
  | ReportEntry
  | CheckInEntry
  | SeatingEntry
  | KnockoutEntry
  | MatchEntry;

/** It has `accounts` while they disagree with its result, or wait to be confirmed. */
export interface ClubGame {
  table: number;
  players: string[];
  result?: GameResult | null;
  skunk?: boolean;
  corrected?: boolean;
  accounts?: GameAccount[] | null;
}

export interface ClubList {
  clubs: ListedClub[];
}

export interface ClubLogLine {
  time: string;
  by: "deputy" | "organiser" | "player";
  text: string;
  correction: boolean;
}

/** Those of the players `out` who are not in `byes` make the game up at the end. */
export interface ClubRound {
  number: number;
  make_up: boolean;
  games: ClubGame[];
  out: string[];
  byes: string[];
}

/** What differs from club to club. A card that reaches the `mark` counts in the season. */
export interface ClubRules {
  games: number;
  skunk: number;
  double_skunk: number;
  bye: number;
  mark: number;
}

/** The roster is in the order of the alphabet, and nights and seasons are latest first. */
export interface ClubView {
  name: string;
  role: "deputy" | "organiser" | "player";
  version: number;
  roster: PlayerEntry[];
  names: Record<string, string>;
  nights: NightEntry[];
  seasons: string[];
}

export interface CountAnalysis {
  kind: "count";
  cards: string[];
  starter: string;
  crib: boolean;
  note: string | null;
  total: number;
  items: Item[];
  call: string;
  calls: Call[];
  summary: string | null;
  misses: string[];
}

export interface CountEnded {
  type: "count-ended";
  text: string;
  words: Piece[];
  count: number;
}

export interface Counted {
  type: "counted";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  part: Part;
  cards: string[];
  starter: string;
  title: string;
  items: Item[];
  total: number;
  call: string;
  calls: Call[];
  summary: string | null;
  misses: string[];
  claim: number | null;
  points: number;
  score: number;
}

export type Counting =
  | "automatic"
  | "practice"
  | "muggins";

export interface CurrentGame {
  game: View | null;
}

export interface CutForDeal {
  type: "cut-for-deal";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  card: string;
  position: number | null;
}

export interface CutTied {
  type: "cut-tied";
  text: string;
  words: Piece[];
}

/** With the part "crib", these go straight to the crib of `seat`, and nobody sees them. */
export interface Dealt {
  type: "dealt";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  part: Part;
  cards: string[];
  size: number;
}

export interface Decision {
  by: "computer" | "opponent" | "you";
  seat: number;
  at: number;
  deal: number;
  scores: number[];
  dealer: "computer" | "opponent" | "you";
  cost: number;
  grade: Grade;
  comment: string;
  comment_words: Piece[];
  kind: "count" | "discard" | "play";
  hand: string[];
  pile: string[];
  count: number;
  board: string;
  move: string;
  cards: string[];
  best: string;
  best_cards: string[];
  options: GradedOption[];
  turns_on_suits: boolean;
}

export interface DiscardAnalysis {
  kind: "discard";
  cards: string[];
  dealer: boolean;
  scores: number[];
  target: number;
  note: string | null;
  advice: string;
  advice_words: Piece[];
  reason: string;
  reason_words: Piece[];
  options: DiscardOption[];
}

export interface DiscardOption {
  win: number;
  skunk: number;
  skunked: number;
  cost: number;
  grade: Grade;
  pegging: number;
  discard: string[];
  keep: string[];
  hand: number;
  crib: number;
  starters: Starter[];
}

export interface Discarded {
  type: "discarded";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  part: Part;
  cards: string[];
  size: number;
  crib: "computer" | "opponent" | "you";
}

export type Drill =
  | "discard"
  | "play"
  | "count";

export interface DrillAnswer {
  progress: string;
  right: boolean;
  verdict: Piece[];
  why: Piece[];
  options: GradedOption[];
  address: string | null;
  calls: Call[];
  summary: string | null;
  misses: string[];
}

export interface DrillMove {
  move: string;
  cards: string[];
}

/** `question` and `source` go back with the answer. A count has no scores. */
export interface DrillQuestion {
  question: string;
  source: Source;
  level: number | null;
  drill: Drill;
  hand: string[];
  options: DrillMove[];
  starter: string | null;
  crib: boolean;
  dealer: boolean;
  scores: number[];
  target: number | null;
  match_points: boolean;
  discarded: string[];
  played: Laid[];
  count: number;
  unplayable: Record<string, string>;
}

/** The range from `low` to `high` holds the true chance nine times in ten. */
export interface Estimate {
  chance: number;
  low: number;
  high: number;
}

/** `averages` is by "you" or "computer", then by role, then by part. */
export interface Figures {
  games: number;
  wins: number;
  ties: number;
  average: number;
  best: number;
  errors: GameError[];
  levels: Against[];
  averages: Record<string, Record<string, Record<string, number | null>>>;
  losses: Losses[];
  best_hand: Best | null;
  best_crib: Best | null;
}

export interface Finished {
  type: "finished";
  text: string;
  words: Piece[];
  total: number;
  result: Result;
}

/** The first entry of every club. */
export interface FoundingEntry {
  type: "founding";
  name: string;
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

/** What a `player`'s card or phone says of a game, or what was entered for it. */
export interface GameAccount {
  source: "card" | "entry" | "report";
  player: string | null;
  result: GameResult;
}

export interface GameError {
  id: string;
  date: string | null;
  error: number;
}

export type GameEvent =
  | CutForDeal
  | CutTied
  | NewDeal
  | Dealt
  | Discarded
  | StarterTurned
  | Played
  | Go
  | CountEnded
  | Pegged
  | Shown
  | Counted
  | Uncounted
  | Claimed
  | Challenged
  | Resigned
  | Won
  | Finished;

/** The `score` is the loser's. */
export interface GameResult {
  winner: string;
  loser: string;
  score: number;
}

export interface GamesGoing {
  games: Going[];
}

/** Each field of the address that holds cards, as codes. `played` has its gos. */
export interface Given {
  cards: string[];
  kept: string[];
  discarded: string[];
  starter: string[];
  played: string[];
  theirs: string[];
}

export interface Go {
  type: "go";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  count: number;
  cards: string[];
}

/** A game in a player's list. */
export interface Going {
  id: string;
  game: string;
  solo: boolean;
  seat: number;
  seats: Sitter[];
  target: number | null;
  to_beat: number | null;
  deals: number | null;
  hand: string[];
  your_turn: boolean;
  phase: Phase;
  deal: number;
  stalled: boolean;
  on_device: boolean;
  played_out: boolean;
  over: boolean;
  result: Result | null;
  left: string | null;
  match: MatchView | null;
  rematch: Rematch | null;
  moved: number;
  resigned: boolean;
  resigned_by: number | null;
}

export type Grade =
  | "best"
  | "good"
  | "inaccuracy"
  | "mistake"
  | "blunder";

export interface GradedOption {
  move: string;
  cards: string[];
  win: number;
  cost: number;
  grade: Grade;
}

export type Group =
  | "regular"
  | "assisted"
  | "chosen"
  | "typed"
  | "people"
  | "pass-and-play"
  | "played-out";

/** Every count that some ranks can have, lowest first. */
export interface HandCounts {
  counts: SuitedCount[];
}

export interface HintView {
  move: string;
  cards: string[];
  win: number;
  advice: string;
  reason: string;
  text: string;
  words: Piece[];
}

export interface HistoryPage {
  total: number;
  next: number | null;
  games: PastGame[];
}

/** For each rank, the chance that they hold one; and their likeliest hands. */
export interface Holdings {
  ranks: Likely[];
  hands: Likely[];
}

/** The terms on offer. `game_id` is there for a player who has a seat already. */
export interface Invitation {
  game: string;
  seats: Sitter[];
  target: number | null;
  counting: Counting;
  hints: boolean;
  quick: boolean;
  match: Length | null;
  full: boolean;
  game_id: string | null;
}

export interface Item {
  kind: Kind;
  cards: string[];
  points: number;
}

export type Kind =
  | "fifteen"
  | "pair"
  | "run"
  | "flush"
  | "nobs"
  | "heels"
  | "thirty-one"
  | "go"
  | "last-card"
  | "muggins"
  | "three-for-last";

/** A kind of game, with figures for each group in which it has been played. */
export interface KindFigures {
  game: string;
  alone: boolean;
  groups: Record<string, Figures>;
}

/** Each side is one player or a pair. The top seed is first, or the first out of the hat. */
export interface KnockoutDraw {
  sides: string[][];
  best_of: 1 | 3 | 5 | 7;
  seeded: boolean;
}

/** In place of the night's last draw. With no `draw`, there is no knockout. */
export interface KnockoutEntry {
  type: "knockout";
  night: string;
  draw: KnockoutDraw | null;
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

/** Sides are numbers in the draw. One is null until it is known, or for good in a `bye`. */
export interface KnockoutMatch {
  sides: (number | null)[];
  wins: number[];
  winner: number | null;
  bye: boolean;
}

export interface KnockoutRound {
  name: string;
  matches: KnockoutMatch[];
}

export interface KnockoutView {
  id: string;
  draw: KnockoutDraw;
  needed: number;
  rounds: KnockoutRound[];
}

export interface Laid {
  card: string;
  mine: boolean;
  in_pile: boolean;
}

export interface LaidCard {
  card: string;
  count: number;
  points: number;
  call: string;
}

export type Length =
  | "best-of-3"
  | "best-of-5"
  | "best-of-7"
  | "first-to-7"
  | "nine-game-card";

export interface Likely {
  ranks: string[];
  chance: number;
}

/** `qr` has a row of 0s and 1s for each row of the code. A link to loopback does not travel. */
export interface Link {
  url: string;
  qr: string[];
  travels: boolean;
  code: string | null;
  seconds: number | null;
}

/** What a link shows. A deputy's shows only the club's name, until it is taken up. */
export interface LinkedView {
  kind: "deputy" | "night" | "season";
  club: string;
  version: number;
  night: NightView | null;
  season: SeasonView | null;
}

/** Every copy of a club has the same `founding`. */
export interface ListedClub {
  id: string;
  name: string;
  role: "deputy" | "organiser" | "player";
  founding: string;
  nights: number;
}

export interface LoadedGames {
  added: number;
  already: number;
  refused: Refusal[];
  latest: string | null;
}

/** The chance of winning given up in an average game: in all, and on each street. */
export interface Losses {
  drill: Drill;
  dealer: boolean;
  cost: number;
  streets: number[];
}

/** How a match stands, in the `knockout` whose entry has that id. */
export interface MatchEntry {
  type: "match";
  night: string;
  knockout: string;
  sides: number[];
  wins: number[];
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

/** A line of a scorecard. The spread is plus for the winner, and minus for the loser. */
export interface MatchGame {
  winner: number;
  points: number;
  spread: number;
}

/** This is game `number`. `wins` and `points` are by seat, and count it once it is over.

A nine-game card also has its finished `games`, and each seat's card as clubs write it. */
export interface MatchView {
  length: Length;
  number: number;
  wins: number[];
  points: number[];
  winner: number | null;
  games: MatchGame[];
  cards: string[];
}

/** What a hand would count, had its suits been kinder. */
export interface Maybe {
  why: string;
  points: number;
}

/** `unseen_devices` have not been back since a recovery link was used, but still could be. */
export interface Me {
  settings: Record<string, string | number | boolean | null>;
  devices: number;
  unseen_devices: number;
  recovery: boolean;
}

/** What a pasted list holds. A name is `repeated` if the list or the roster has it already. */
export interface NameList {
  new: string[];
  repeated: string[];
}

export interface NewDeal {
  type: "new-deal";
  text: string;
  words: Piece[];
  number: number;
  dealer: "computer" | "opponent" | "you";
  seat: number;
  order: number[];
}

/** Nothing is asked when no mistake is left, unless one is in the games that are `pending`. */
export interface NextQuestion {
  asked: DrillQuestion | null;
  pending: number;
}

/** Opens a night, or changes one. It has its own rules, so later ones never rescore it. */
export interface NightEntry {
  type: "night";
  night: string;
  date: string;
  season: string;
  rules: ClubRules;
  finished?: boolean;
  deleted?: boolean;
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

export interface NightLog {
  lines: ClubLogLine[];
}

/** It is `out_of_date` if the seats were drawn for other players than are here now. */
export interface NightView {
  club: string;
  role: "deputy" | "organiser" | "player";
  version: number;
  heading: NightEntry;
  names: Record<string, string>;
  here: string[];
  seated: string[];
  out_of_date: boolean;
  next_round: number;
  rounds: ClubRound[];
  handed_in: string[];
  standings: ClubCard[];
  qualifiers: number;
  knockout: KnockoutView | null;
}

/** `address` has the fields that open it on the board. `after` is null if it has a fault. */
export interface NotedDeal {
  first_line: number;
  last_line: number;
  dealer: number | null;
  kept: string[];
  discarded: string[];
  starter: string[];
  played: string[];
  before: number[];
  after: number[] | null;
  whole: boolean;
  address: Record<string, string>;
}

/** A line that has a fault, or that holds a remark. */
export interface NotedLine {
  line: number;
  text: string;
  said: string;
}

/** `heading` and `tidy` are the same notes written plainly, with a text for each deal. */
export interface Notes {
  game: string | null;
  names: (string | null)[];
  date: string | null;
  headline: string | null;
  over: boolean;
  deals: NotedDeal[];
  faults: NotedLine[];
  remarks: NotedLine[];
  gaps: string[];
  heading: string | null;
  tidy: string[];
}

/** A phrase, or without one a hint, when there had been `at` events. */
export interface NoticeView {
  number: number;
  seat: number;
  name: string;
  at: number;
  phrase: Phrase | null;
  text: string;
}

/** A card of the play. It is `spent` once its count has ended. */
export interface OnPile {
  card: string;
  mine: boolean;
  seat: number;
  points: number;
  spent: boolean;
}

/** The tally against one person, by the name that they last gave. */
export interface Opponent {
  name: string | null;
  games: number;
  wins: number;
  skunks: number;
  skunked: number;
  latest: string;
}

export interface Opponents {
  opponents: Opponent[];
}

/** A legal move of cards. `count` is what a card that is played makes. */
export interface Option {
  move: string;
  cards: string[];
  count: number | null;
}

/** A paper scorecard, in place of any that this player handed in before. */
export interface PaperCardEntry {
  type: "card";
  night: string;
  player: string;
  lines: PaperLine[];
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

/** The `spread` is plus for a win, and minus for a loss. */
export interface PaperLine {
  round: number;
  opponent: string;
  spread: number;
}

/** Where the dealer should press, pone should defend, and the other way about. */
export interface ParChart {
  zones: Zone[];
}

/** The hole to be on or past as a deal begins, for the dealer or for pone. */
export interface ParHole {
  hole: number;
  street: string;
  dealer: boolean;
}

export interface ParHoles {
  holes: ParHole[];
}

export type Part =
  | "last"
  | "heels"
  | "play"
  | "hand"
  | "hand1"
  | "hand2"
  | "crib"
  | "muggins"
  | "board";

export interface PastGame {
  id: string;
  game: string;
  date: string | null;
  level: string | null;
  target: number | null;
  result: Result | null;
  scores: number[];
  skunks: number;
  group: Group;
  chosen: string | null;
  resigned: boolean;
  resigned_by_you: boolean;
}

export interface PegboardEntries {
  entries: (PeggedGame | TallyStart)[];
}

export interface Pegged {
  type: "pegged";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  part: Part;
  items: Item[];
  points: number;
  score: number;
  call: string;
  brief: string;
}

/** A finished game. The player's own side is first, and a name may be empty. */
export interface PeggedGame {
  type: "game";
  id: string;
  ended: string;
  target: 61 | 121;
  names: string[];
  scores: number[];
}

export type Phase =
  | "shuffle"
  | "cut-for-deal"
  | "deal"
  | "discard"
  | "cut"
  | "play"
  | "claim"
  | "challenge"
  | "over";

export type Phrase =
  | "Hello"
  | "Good luck"
  | "Nice hand"
  | "Well played"
  | "Bad luck"
  | "Thanks"
  | "Back soon"
  | "Good game";

/** Part of a sentence: plain text, a card, or ranks such as 5-5-J-Q that stay on one line. */
export interface Piece {
  text: string;
  card?: string | null;
  ranks?: boolean;
}

export interface PlayCount {
  plays: LaidCard[];
}

export interface Played {
  type: "played";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  card: string;
  count: number;
}

/** Adds a player to the roster, or changes one. A `fixed` player cannot move seats. */
export interface PlayerEntry {
  type: "player";
  player: string;
  name: string;
  guest?: boolean;
  fixed?: boolean;
  retired?: boolean;
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

export interface Point {
  at: number;
  deal: number;
  kind: "cut" | "deal" | "discard" | "end" | "play" | "show" | "start";
  win: number;
}

/** `key` is the server's, for a browser to subscribe with. `subscribed` is of this device. */
export interface Push {
  key: string;
  subscribed: boolean;
}

export interface Refusal {
  game: number;
  error: string;
}

export interface RemarkView {
  grade: Grade;
  slip: boolean;
  text: string;
  words: Piece[];
}

/** The seats that have asked for the next game, those that will not play it, and those that
have yet to say.

Once it is `dealt`, a reader who has a seat there gets its id in `game`, and any other gets the
table's `invite`. */
export interface Rematch {
  ready: number[];
  declined: number[];
  awaited: number[];
  dealt: boolean;
  game: string | null;
  invite: string | null;
}

export interface RenamingEntry {
  type: "renaming";
  name: string;
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

/** A player's own word. It counts once the opponent says the same, from another `phone`. */
export interface ReportEntry {
  type: "report";
  night: string;
  round: number;
  winner: string;
  loser: string;
  score: number;
  player: string;
  phone?: string;
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

export interface Resigned {
  type: "resigned";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
}

export type Result =
  | "won"
  | "tied"
  | "lost";

/** Only one that `corrects` replaces another. Otherwise the two disagree. */
export interface ResultEntry {
  type: "result";
  night: string;
  round: number;
  winner: string;
  loser: string;
  score: number;
  corrects?: boolean;
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

/** One of the costliest decisions, and what to say of each move that is tried in its place. */
export interface Retry {
  decision: number;
  verdicts: Record<string, string>;
  verdict_words: Record<string, Piece[]>;
}

export interface Review {
  id?: string;
  game: string;
  rules: Rules;
  seat: number;
  seats: Sitter[];
  level: string | null;
  assisted: boolean;
  played_out: boolean;
  chosen: string | null;
  result: Result | null;
  scores: number[];
  headline: string;
  verdict: string;
  accounts: string;
  gaps: string[];
  from_a_real_board: boolean;
  par: ParHole[];
  noise: number;
  graph: Point[];
  decisions: Decision[];
  costliest: Retry[];
  by_seat: Side[];
  balance: Balance;
  luck: Stroke[];
  solitaire: SolitaireTotals | null;
}

/** The figures that a table is laid out to. A game is a race to `target`, or has `to_beat`. */
export interface Rules {
  dealt: number;
  sent: number;
  track: number;
  target: number | null;
  skunk_lines: number[];
  to_beat: number | null;
  deals: number | null;
  max_count: number;
  sides: number[];
  to_crib: number;
  one_count: boolean;
  parts: Part[];
  match_points: boolean;
  head_start: number[];
}

export interface SeasonNight {
  date: string;
  mark: number;
}

/** `cards` has the game points of each night, and null for one that was missed. */
export interface SeasonRow {
  place: number;
  shared: boolean;
  name: string;
  points: number;
  nights: number;
  counted: number;
  best: string;
  cards: (number | null)[];
}

export interface SeasonView {
  club: string;
  name: string;
  version: number;
  nights: SeasonNight[];
  table: SeasonRow[];
}

/** Someone new took a seat, and its cards, when there had been `at` events. */
export interface SeatChange {
  seat: number;
  at: number;
  text: string;
}

/** Each table has two players, or none. Those who were `out` meet in a `make_up` round. */
export interface SeatedRound {
  tables: string[][];
  out: string[];
  make_up?: boolean;
}

/** The `rounds` from the `first` on, and what they were drawn for. `fixed` has table numbers. */
export interface Seating {
  first: number;
  games: number;
  players: string[];
  fixed: Record<string, number>;
  rounds: SeatedRound[];
}

/** It names every seat, so a night outlives the code that drew it. */
export interface SeatingEntry {
  type: "seating";
  night: string;
  seating: Seating;
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

export interface Shown {
  type: "shown";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  part: Part;
  cards: string[];
  starter: string;
  title: string;
}

export interface Side {
  luck: number;
  deals: number;
  cuts: number;
  skill: number;
  decisions: number;
  error: number;
  grades: Record<Grade, number>;
}

/** `mine` is true of each of the reader's seats, and `waiting` of each that is waited for.

A seat that was left is not `taken`, but has its name. The host may send `partner N` where
`can_partner`, and `computer N LEVEL` where `can_hand_over`. */
export interface Sitter {
  name: string;
  score: number;
  dealer: boolean;
  side: number;
  level: string | null;
  partner: number | null;
  taken: boolean;
  mine: boolean;
  present: boolean;
  waiting: boolean;
  person_until: number | null;
  host: boolean;
  can_partner: boolean;
  can_hand_over: boolean;
}

export interface SolitaireTotals {
  total: number;
  best_play: number;
  hindsight: number;
  winnable: boolean;
  text: string;
  share: string;
}

export type Source =
  | "new"
  | "missed"
  | "game"
  | "daily";

/** `ways` is how many unseen cards this stands for. */
export interface Starter {
  card: string;
  ways: number;
  hand: number;
  win: number;
}

export interface StarterTurned {
  type: "starter-turned";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  card: string;
  position: number | null;
}

/** `kinds` has every kind of game that has been played. */
export interface Statistics {
  pending: number;
  experts: Record<string, Record<string, number | null>>;
  kinds: KindFigures[];
  strength: Strength;
}

/** From the latest `games`. With fewer than are `needed`, there is no estimate yet.

`trend` is against the `nearest` level, as it stood after each game, oldest first. */
export interface Strength {
  games: number;
  needed: number;
  levels: Record<string, Chances>;
  nearest: string | null;
  trend: ChancesAfter[];
}

export interface Stroke {
  by: "computer" | "opponent" | "you";
  seat: number;
  kind: string;
  deal: number;
  at: number;
  cards: string[];
  luck: number;
}

/** The count if the suits give these points for `flush` and `nobs`. */
export interface SuitedCount {
  flush: number;
  nobs: number;
  total: number;
  calls: Call[];
  summary: string | null;
}

/** A count of the show. It lacks any cards that were not `seen`. */
export interface Tallied {
  title: string;
  seat: number;
  part: Part;
  cards: string[];
  seen: boolean;
  points: number;
  call: string;
  maybe: Maybe[];
}

/** The games and skunks that each side had won before any was pegged here. */
export interface TallyStart {
  type: "start";
  id: string;
  names: string[];
  wins: number[];
  skunks: number[];
}

/** A game's record is the heading of its first deal, and then the lines of each. */
export interface Transcript {
  heading: string;
  lines: string;
}

export interface Uncounted {
  type: "uncounted";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  part: Part;
  cards: string[];
  starter: string;
  title: string;
  items: Item[];
  total: number;
  call: string;
  calls: Call[];
  summary: string | null;
  misses: string[];
}

export interface View {
  id: string;
  turn: number;
  version: number;
  game: string;
  rules: Rules;
  seat: number;
  seats: Sitter[];
  phase: Phase;
  over: boolean;
  counting: Counting;
  assisted: boolean;
  played_out: boolean;
  level: string | null;
  target: number | null;
  to_beat: number | null;
  scores: number[];
  deal: number;
  deal_score: number;
  dealer: "computer" | "opponent" | "you" | null;
  winner: "computer" | "opponent" | "you" | null;
  hand: string[];
  part: Part;
  crib: string[];
  starter: string | null;
  pile: string[];
  count: number;
  deck: number;
  legal: string[];
  options: Option[];
  unplayable: Record<string, string>;
  can_undo: boolean;
  first_event: number;
  events: GameEvent[];
  solo: boolean;
  hints: boolean;
  quick: boolean;
  can_resign: boolean;
  can_leave: boolean;
  left: string | null;
  notices: NoticeView[];
  seat_changes: SeatChange[];
  match: MatchView | null;
  rematch: Rematch | null;
  invite?: string;
  on_device?: boolean;
  commitment?: string;
  seed?: string | null;
  seeds?: (string | null)[];
  secret?: string | null;
  chosen?: string;
  share?: string;
  position?: string;
}

/** A discard or a card to lay. */
export interface Weighed {
  win: number;
  skunk: number;
  skunked: number;
  cost: number;
  grade: Grade;
  pegging: number;
  cards: string[];
  reason: string;
  reason_words: Piece[];
  keep: string[];
  hand: number | null;
  crib: number | null;
}

/** Takes away all that has been said of a game. */
export interface WithdrawalEntry {
  type: "withdrawal";
  night: string;
  round: number;
  players: string[];
  id: string;
  time: string;
  by?: "deputy" | "organiser" | "player";
}

export interface Won {
  type: "won";
  text: string;
  words: Piece[];
  by: "computer" | "opponent" | "you";
  seat: number;
  scores: number[];
  skunks: number;
  skunked: number[];
  match_points: number;
}

/** What the dealer should do on one score, while pone has from `first` to `last`. */
export interface Zone {
  dealer: number;
  first: number;
  last: number;
  aim: Aim;
}

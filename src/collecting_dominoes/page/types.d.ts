// What Python sends. `python scripts/make_page_types.py` writes this file.

export type About = {
  version: string;
  identity: string;
  lan: boolean;
  languages: Record<string, string>;
  tiles: string[];
  pictures: string[];
  levels: number[];
  bots: string[];
  own_bots: string[];
  lands: LandOutline[];
  points: Record<string, number>;
  penalties: Record<string, number>;
  limits: Limits;
};

export type Admission = {
  id: string;
  tokens: (string | null)[];
};

export type Cell = {
  points: number;
  tiles: string[];
  groups: WrittenLanes | null;
  at_best: boolean;
  text: string;
};

export type Challenge = {
  code: string;
  kind: "round" | "puzzle" | "class";
  challenger: Challenger | null;
  rivals: Rival[];
  puzzles: Puzzle[];
  show_cost: boolean;
  land: string | null;
  level: number | null;
  sheet: number | null;
};

export type Challenger = {
  name: string;
  picture: "fox" | "owl" | "cat" | "frog" | "bear" | "rabbit" | "panda" | "pig" | "mouse" | "duck" | "hedgehog" | "crab" | "camel" | "penguin" | "dragon" | "robot";
  score: number;
  helped: boolean;
};

export type Discard = {
  seat: number;
  tile: string;
};

export type FaceUp = {
  seat: number | null;
  to_move: number | null;
  hand: string[];
  drawn: string | null;
  hand_sizes: number[];
  wall_count: number;
  discards: Discard[];
  events: TableEvent[];
  legal_actions: string[];
  hands: string[][];
};

export type GameSummary = {
  id: string;
  updated: number;
  host: boolean;
  phase: "lobby" | "play" | "grouping" | "scored" | "finished" | "damaged";
  round: number;
  rounds: number;
  seats: Seat[];
  totals: number[];
  winners: number[];
  wall_count: number | null;
  is_lesson: boolean;
  name: string;
  is_shared_table: boolean;
};

export type Group = {
  suit: number;
  tiles: string[];
  points: number;
};

export type Grouping = {
  score: number;
  groups: Group[];
  unmatched: string[];
  penalty: number;
};

export type Hint = {
  nudge: Words;
  reason: Words;
  action: string | null;
  tile: string | null;
  suit: number | null;
};

export type Journey = {
  lands: Land[];
};

export type Land = {
  id: string;
  bot: string;
  picture: string;
  idea: "matches" | "third" | "two_groups" | "none_out" | "not_biggest" | "sharing" | "take_discard";
  stops: (PuzzleStop | MatchStop)[];
};

export type LandOutline = {
  id: string;
  bot: string;
  picture: string;
  idea: "matches" | "third" | "two_groups" | "none_out" | "not_biggest" | "sharing" | "take_discard";
  stops: StopOutline[];
};

export type Limits = {
  name: number;
  rounds: number;
  players: number[];
  file: number;
  sheet_file: number;
  tables: number;
};

export type MatchStop = {
  id: string;
  kind: "match";
};

export type Moment = {
  to_move?: number | null;
  wall_count?: number;
  discards?: Discard[];
  hand_sizes?: number[];
  hand?: string[];
  hands?: string[][] | null;
};

export type Offer = {
  seat: number | null;
  seats: Seat[];
  has_room: boolean;
  id: string | null;
};

export type Options = {
  first: number;
  rounds: number;
  open_hands: boolean;
  hints: boolean;
};

export type Outcome = {
  number: number;
  totals: number[];
  winners: number[];
};

export type Overview = {
  table: string;
  id: string;
  name: string;
  code: string | null;
  phase: "lobby" | "play" | "grouping" | "scored" | "finished";
  is_ready: boolean;
  is_scored: boolean;
  seats: Seat[];
  lent: number[];
  away: number[];
  awaited: number[];
  game: number;
  round: number;
  rounds: number;
  wall_count: number | null;
  progress: number;
  totals: number[];
  winners: number[];
  earlier: Outcome[];
};

export type PassedOver = {
  code: string;
  params: Record<string, number | string>;
};

export type Player = {
  id: string;
  name: string;
  picture: string;
  has_picked: boolean;
  stars: Record<string, number>;
  choices: Record<string, string>;
  journey: Progress;
};

export type Preview = {
  rows: Strip[];
  columns: Strip[];
  cells: string[][];
  players: PreviewPlayer[];
  passed_over: PassedOver[];
  problem: Problem | null;
  rounds: number;
  totals: number[] | null;
};

export type PreviewPlayer = {
  at: number;
  name: string;
};

export type Problem = {
  code: string;
  params: Record<string, number | string>;
  message: string;
};

export type Progress = {
  done: number;
  total: number;
  next: string | null;
  open: string[];
  met: string[];
  rival: string;
};

export type Puzzle = {
  tiles: string[];
  score: number;
};

export type PuzzleStop = {
  tiles: string[];
  score: number;
  id: string;
  kind: "puzzle";
  show_cost: boolean;
  demonstration: ShownMove[] | null;
};

export type Replay = {
  moments: FaceUp[];
  results: Result[];
};

export type Result = {
  grouping: Grouping;
  best: Grouping;
  won: boolean;
  helped: boolean;
};

export type Review = {
  grouping: Grouping;
  best: Grouping;
  moved: string[];
  turns: Turn[];
};

export type Rival = {
  bot: string;
  stands_in: boolean;
};

export type Roster = {
  revision: number;
  players: Player[];
};

export type ScoredHand = {
  score: number;
  groups: Group[];
  unmatched: string[];
  penalty: number;
  tiles: string[];
  could_join: number;
  best: Grouping | null;
};

export type Seat = {
  name: string;
  picture: string;
  bot: string | null;
  auto_group: boolean;
};

export type Seating = {
  id: string;
  seats: Seat[];
  lent: number[];
  here: boolean[];
  away: number[];
  movable: number[];
  host: boolean;
  code: string | null;
};

export type Sheet = {
  id: string;
  revision: number;
  players: string[];
  scoring: "best" | "own" | null;
  round_count: number;
  first_round: number;
  rounds: ((Cell | null)[])[];
  totals: number[];
  leaders: number[];
};

export type SheetSummary = {
  id: string;
  updated: number;
  players: string[];
  rounds: number;
  totals: number[];
  restored: boolean;
};

export type ShownMove = {
  tile: string;
  suit: number;
};

export type Step = {
  note: string | null;
  says: Words;
  action: string | null;
  tile: string | null;
  suit: number | null;
};

export type StopOutline = {
  id: string;
  kind: "puzzle" | "match";
};

export type Strip = {
  at: number;
  role: "player" | "round" | "labels" | "neither";
  left_out: number;
};

export type TableEvent = {
  kind: "draw" | "keep" | "discard" | "take" | "dead";
  seat: number;
  tile: string | null;
};

export type Turn = {
  verdict: "good" | "equal" | "missed";
  number: number;
  hand: string[];
  tiles: string[];
  chosen: string;
  other: string;
  chosen_chance: number;
  other_chance: number;
  reason: Words | null;
};

export type View = {
  seat: number | null;
  to_move: number | null;
  hand: string[];
  drawn: string | null;
  hand_sizes: number[];
  wall_count: number;
  discards: Discard[];
  events: TableEvent[];
  legal_actions: string[];
  trays: WrittenLanes;
  grouping: Grouping | null;
  could_join: number;
  version: number;
  phase: "lobby" | "play" | "grouping" | "scored" | "finished";
  round: number;
  seats: Seat[];
  options: Options;
  hands: string[][] | null;
  recent: Moment[];
  done: boolean[];
  stood_in_for: number[];
  results: Result[] | null;
  scores: number[] | null;
  sheet: number[][];
  totals: number[];
  leaders: number[];
  winners: number[];
  id: string;
  revision: number;
  name: string;
  host: boolean;
  held: number[];
  lent: number[];
  on_loan: number[];
  away: number[];
  held_up_by: number[];
  host_away: boolean;
  code: string | null;
  is_lesson: boolean;
  lesson: Step | null;
  rematch: string | null;
  stop: string | null;
  player: string | null;
  stars: number | null;
  challenger: Challenger | null;
};

export type Words = {
  code: string;
  params: Record<string, number | string>;
};

export type WrittenLanes = Record<string, string[]>;

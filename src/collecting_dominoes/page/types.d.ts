// Short names for what the API sends. `make types` generates `openapi.d.ts`.

import type { components } from "./openapi.d.ts";

type Schemas = components["schemas"];

export type About = Schemas["About"];
export type Admission = Schemas["Admission"];
export type Challenge = Schemas["ChallengeView"];
export type Challenger = NonNullable<Challenge["challenger"]>;
export type Discard = Schemas["DiscardView"];
export type FaceUp = Schemas["FaceUpView"];
export type GameSummary = Schemas["GameSummary"];
export type Group = Schemas["GroupView"];
export type Grouping = Schemas["GroupingView"];
export type Hint = Schemas["Hint"];
export type Journey = Schemas["JourneyView"];
export type Land = Schemas["LandView"];
export type LandOutline = Schemas["LandOutline"];
export type Limits = Schemas["Limits"];
export type MatchStop = Schemas["MatchStop"];
export type Moment = Schemas["MomentView"];
export type NewSeat = Schemas["Seat"];
export type Offer = Schemas["Offer"];
export type Options = Schemas["OptionsView"];
export type Outcome = Schemas["Outcome"];
export type Overview = Schemas["Overview"];
export type Player = Schemas["PlayerView"];
export type Progress = Schemas["Progress"];
export type Puzzle = Schemas["PuzzleView"];
export type PuzzleStop = Schemas["PuzzleStop"];
export type Replay = Schemas["ReplayView"];
export type Result = Schemas["ResultView"];
export type Review = Schemas["Review"];
export type Rival = Schemas["RivalView"];
export type Roster = Schemas["RosterView"];
export type ScoredHand = Schemas["ScoredHand"];
export type Seat = Schemas["SeatView"];
export type Seating = Schemas["Seating"];
export type ShownMove = Schemas["ShownMove"];
export type Step = Schemas["Step"];
export type StopOutline = Schemas["StopOutline"];
export type TableEvent = Schemas["EventView"];
export type Turn = Schemas["Turn"];
export type View = Schemas["RoomView"];
export type Words = Schemas["Words"];
export type Cell = {
  points: number;
  tiles: string[];
  groups: WrittenLanes | null;
  at_best: boolean;
  text: string;
};
export type PassedOver = {
  code: string;
  params: Record<string, number | string>;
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
export type Strip = {
  at: number;
  role: "player" | "round" | "labels" | "neither";
  left_out: number;
};
export type WrittenLanes = Record<string, string[]>;

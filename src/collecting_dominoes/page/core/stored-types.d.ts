// The shapes of what storage.js keeps. Released versions wrote these, so no field may be renamed.

import type { Cell, Options, Player, Seat, WrittenLanes } from "../types.d.ts";

export type Settings = {
  ends: string;
  pace: string;
  sound: boolean;
  speech: boolean;
  /** Whether a player who has not chosen counts their own points. Only the first release set it. */
  adding: boolean;
  contrast: boolean;
  /** Empty to follow the browser's. */
  language: string;
};

export type StoredPlayer = Omit<Player, "journey"> & { journey: Player["journey"] | null };
export type StoredRoster = { revision: number; players?: StoredPlayer[] };
export type OldProgress = { learners: StoredPlayer[]; current: number };
export type StoredSetup = { seats?: Seat[]; options?: Options };
export type StoredHand = { tiles: string[]; laid: WrittenLanes };

export type Help = "none" | "hint" | "moved";
export type PuzzleTries = { help?: Help; missed?: boolean };

export type NewCell = { text: string; groups?: WrittenLanes | null };

/** One player's score in a round that is not yet saved. */
export type EntryDraft = {
  /** As the sheet had it. */
  cell: Cell | null;
  onPad: boolean;
  points: string;
  tiles: string[];
  laid: WrittenLanes;
  typed?: string;
  /** How the tiles lay when the player called them grouped. */
  grouped?: string;
};

export type RoundDraft = {
  number: number;
  /** How many rounds the sheet had. */
  roundCount: number;
  /** Whose entry is showing. */
  player: number;
  /** The players who need not be asked again. */
  passed: number[];
  jottings: EntryDraft[];
};

export type SheetEdits = {
  draft: RoundDraft | null;
  deleted: { number: number; cells: (NewCell | null)[] } | null;
  before: number | null;
  open: boolean[];
  isRefused: boolean;
};

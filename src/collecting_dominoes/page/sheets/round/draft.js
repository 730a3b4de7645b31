// A round that is being entered or corrected, one player after another. Nothing is sent until Save.

import { about } from "../../core/about.js";
import { copyOf, Entry, stateOf } from "./entry.js";

/** @import { Sheet } from "../../types.d.ts" */
/** @import { RoundDraft } from "../../core/stored-types.d.ts" */

/** @type {(sheet: Sheet, number: number) => Sheet["rounds"][number]} */
export const rowOf = (sheet, number) =>
  sheet.rounds[number - sheet.first_round] ?? sheet.players.map(() => null);

/** @type {(sheet: Sheet, number: number, player: number) => RoundDraft} */
export function newDraft(sheet, number, player) {
  const row = rowOf(sheet, number);
  // A family that wrote only points last time will most likely do so again.
  const last = sheet.rounds.at(-1)?.filter(Boolean) ?? [];
  const onPad = last.length > 0 && last.every((cell) => !cell?.tiles.length);
  const jottings = row.map((cell) => stateOf(cell, onPad));
  // Whoever corrects a score wants only to save it.
  const passed = row[player] ? [...row.keys()] : [];
  return { number, roundCount: sheet.round_count, player, passed, jottings };
}

export class Draft {
  /**
   * @param {Sheet} sheet
   * @param {RoundDraft} state changed in place, and stored as it is
   * @param {() => void} onChange
   */
  constructor(sheet, state, onChange) {
    this.state = state;
    this.number = state.number;
    this.entries = sheet.players.map((_, at) => {
      state.jottings[at] ??= stateOf(null);
      return new Entry(state.jottings[at], sheet.scoring === "own", onChange);
    });
  }

  /** @param {number} player */
  turnTo(player) {
    const { state, entry: left } = this;
    state.passed = [...new Set([...state.passed, state.player])];
    state.player = player;
    this.entry.update({ onPad: (this.entry.isEmpty ? left : this.entry).state.onPad });
  }

  get entry() {
    return this.entries[this.state.player];
  }

  get isOnSheet() {
    return this.number <= this.state.roundCount;
  }

  get hasChanges() {
    return this.entries.some((entry) => entry.change || !entry.hand.isParsed);
  }

  /** Who is still to be asked, going round the table. */
  get nextPlayer() {
    const { entries, state } = this;
    return entries
      .map((_, step) => (state.player + step) % entries.length)
      .slice(1)
      .find((at) => !entries[at].isReady || (entries[at].isEmpty && !state.passed.includes(at)));
  }

  /** Each tile that another player holds, with that player. */
  get holders() {
    return this.entries.flatMap((entry, at) =>
      entry === this.entry ? [] : entry.tiles.map((tile) => /** @type {const} */ ([tile, at])),
    );
  }

  /** Once everyone else has their tiles, all that are left. */
  get remainingTiles() {
    if (this.entries.some((entry) => entry !== this.entry && !entry.tiles.length)) return [];
    const held = new Map(this.holders);
    return about.tiles.filter((tile) => !held.has(tile));
  }

  get changedCells() {
    return this.entries.map((entry) => entry.newCell);
  }

  get allCells() {
    return this.entries.map((entry) => entry.newCell ?? copyOf(entry.state.cell));
  }

  /**
   * Whether the sheet has gained or lost a round, or had this one changed, since it was opened.
   * @param {Sheet} sheet
   */
  conflictsWith(sheet) {
    const before = this.entries.map((entry) => entry.state.cell);
    const isSame = JSON.stringify(rowOf(sheet, this.number)) === JSON.stringify(before);
    return !isSame || sheet.round_count !== this.state.roundCount;
  }
}

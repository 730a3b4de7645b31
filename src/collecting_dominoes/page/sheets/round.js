// A round that is being entered or corrected, one player after another. Nothing is sent until Save.

import { about } from "../core/about.js";
import { redraw } from "../core/render.js";
import { asItWas, Entry, jottingOf } from "./entry.js";

/** @import { Sheet } from "../types.d.ts" */
/** @import { Jotting } from "./entry.js" */

/**
 * All of a round that a reload must keep.
 * @typedef {object} Draft
 * @property {number} number
 * @property {number} roundCount how many rounds the sheet had
 * @property {number} player whose entry is showing
 * @property {number[]} passed those who need not be asked again
 * @property {Jotting[]} jottings
 */

/** @type {(sheet: Sheet, number: number) => Sheet["rounds"][number]} */
export const rowOf = (sheet, number) =>
  sheet.rounds[number - sheet.first_round] ?? sheet.players.map(() => null);

export class Round {
  #roundCount;
  #passed;

  /**
   * @param {Sheet} sheet
   * @param {Draft} draft
   */
  constructor(sheet, { number, roundCount, player, passed, jottings }) {
    this.number = number;
    this.player = player;
    this.#roundCount = roundCount;
    this.#passed = new Set(passed);
    this.entries = sheet.players.map(
      (_, at) => new Entry(jottings[at] ?? jottingOf(null, false), sheet.scoring === "own"),
    );
  }

  /**
   * @param {Sheet} sheet
   * @param {number} number
   * @param {number} player
   */
  static begin(sheet, number, player) {
    const row = rowOf(sheet, number);
    // A family that wrote only points last time will most likely do so again.
    const last = sheet.rounds.at(-1)?.filter(Boolean) ?? [];
    const onPad = last.length > 0 && last.every((cell) => !cell?.tiles.length);
    const jottings = row.map((cell) => jottingOf(cell, onPad));
    // Whoever corrects a score wants only to save it.
    const passed = row[player] ? [...row.keys()] : [];
    return new Round(sheet, { number, roundCount: sheet.round_count, player, passed, jottings });
  }

  /** @returns {Draft} */
  get draft() {
    const { number, player } = this;
    const jottings = this.entries.map((entry) => entry.jotting);
    return { number, player, jottings, roundCount: this.#roundCount, passed: [...this.#passed] };
  }

  get entry() {
    return this.entries[this.player];
  }

  get isOnSheet() {
    return this.number <= this.#roundCount;
  }

  get hasChanges() {
    return this.entries.some((entry) => entry.change || !entry.hand.isRead);
  }

  /** Who is still to be asked, going round the table. */
  get nextPlayer() {
    const { entries, player } = this;
    return entries
      .map((_, step) => (player + step) % entries.length)
      .slice(1)
      .find((at) => !entries[at].isReady || (entries[at].isEmpty && !this.#passed.has(at)));
  }

  /** @param {number} player */
  turnTo(player) {
    const { onPad } = this.entry;
    this.#passed.add(this.player);
    this.player = player;
    if (this.entry.isEmpty) this.entry.onPad = onPad;
    redraw();
  }

  /** Who else holds each tile. */
  get holders() {
    return this.entries.flatMap((entry, at) =>
      at === this.player ? [] : entry.tiles.map((tile) => /** @type {const} */ ([tile, at])),
    );
  }

  /** Once everyone else has their tiles, all that are left. */
  get rest() {
    if (this.entries.some((entry) => entry !== this.entry && !entry.tiles.length)) return null;
    const held = new Map(this.holders);
    return about.tiles.filter((tile) => !held.has(tile));
  }

  /** Only the cells that were changed. */
  get changes() {
    return this.entries.map((entry) => entry.newCell);
  }

  get wholeRow() {
    return this.entries.map((entry) => entry.newCell ?? asItWas(entry.cell));
  }

  /**
   * Whether the sheet still has this round as it was when it was opened.
   * @param {Sheet} sheet
   */
  fits(sheet) {
    const before = this.entries.map((entry) => entry.cell);
    const isSame = JSON.stringify(rowOf(sheet, this.number)) === JSON.stringify(before);
    return isSame && sheet.round_count === this.#roundCount;
  }
}

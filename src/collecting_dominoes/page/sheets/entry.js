// One player's part of a round that is being entered: a hand or plain points, over what was there.

import { Refusal } from "../core/api.js";
import { StandaloneHand } from "../ui/board/standalone-hand.js";
import { showProblem } from "../ui/error-notice.js";
import { RealHand } from "./hand.js";

/** @import { Cell, WrittenLanes } from "../types.d.ts" */
/** @typedef {{ text: string, groups?: WrittenLanes | null }} NewCell */

/**
 * All of an entry that a reload must keep.
 * @typedef {object} Jotting
 * @property {Cell | null} cell as the sheet had it
 * @property {boolean} onPad
 * @property {string} points
 * @property {string[]} tiles
 * @property {WrittenLanes} laid
 * @property {string} [typed]
 * @property {string} [grouped] how the tiles lay when the player called them grouped
 */

/** @type {(tiles: string[], laid: WrittenLanes) => string} */
const lieOf = (tiles, laid) => JSON.stringify([[...tiles].sort(), laid]);

/** @type {(cell: Cell | null) => NewCell | null} */
export const asItWas = (cell) => cell && { text: cell.text, groups: cell.groups };

/** @type {(cell: Cell | null, onPad: boolean) => Jotting} */
export const jottingOf = (cell, onPad) => ({
  cell,
  onPad: cell ? !cell.tiles.length : onPad,
  points: String(cell?.points ?? ""),
  tiles: cell?.tiles ?? [],
  laid: cell?.groups ?? {},
});

export class Entry {
  #grouped;

  /**
   * @param {Jotting} jotting
   * @param {boolean} isOwn whether the sheet scores hands as their players group them
   */
  constructor({ cell, onPad, points, tiles, laid, typed, grouped }, isOwn) {
    this.cell = cell;
    this.onPad = onPad;
    this.points = points;
    this.hand = new RealHand(new StandaloneHand({ tiles, laid }, { withBest: true }), typed);
    this.hand.isOwn = isOwn || !!cell?.groups;
    this.#grouped = grouped;
  }

  /** @returns {Jotting} */
  get jotting() {
    const { cell, onPad, points, hand } = this;
    const { tiles, typed, loose } = hand;
    return { cell, onPad, points, tiles, typed, laid: loose.trays.laid, grouped: this.#grouped };
  }

  get #lie() {
    return lieOf(this.hand.tiles, this.hand.loose.trays.laid);
  }

  get #hasNewHand() {
    return this.#lie !== lieOf(this.cell?.tiles ?? [], this.cell?.groups ?? {});
  }

  /** What will be saved. If both were changed, it is the one that is showing. */
  get change() {
    const hasNewPoints = this.points !== String(this.cell?.points ?? "");
    if (hasNewPoints && (this.onPad || !this.#hasNewHand)) return "points";
    return this.#hasNewHand ? "hand" : null;
  }

  get tiles() {
    return this.change === "points" ? [] : this.hand.tiles;
  }

  get isEmpty() {
    return this.change ? !this.tiles.length && this.total === null : !this.cell;
  }

  get needsGrouping() {
    const isNew = this.change === "hand" && this.tiles.length > 0;
    return this.hand.isOwn && isNew && this.#grouped !== this.#lie;
  }

  get awaitsAdding() {
    return this.change === "hand" && this.hand.awaitsAdding;
  }

  get #isLegible() {
    return this.change === "points" ? /^[-+]?\d*$/.test(this.points) : this.hand.isRead;
  }

  get isReady() {
    return this.#isLegible && !this.needsGrouping && !this.awaitsAdding;
  }

  /** Null while it is not known, or is for the player to work out. */
  get total() {
    if (!this.change) return this.cell?.points ?? null;
    if (this.change === "points") {
      return this.#isLegible && /\d/.test(this.points) ? Number(this.points) : null;
    }
    return this.tiles.length && !this.awaitsAdding ? (this.grouping?.score ?? null) : null;
  }

  /** Null where it is not known: a sheet from a file may give a hand and only its points. */
  get grouping() {
    if (this.change) return this.needsGrouping ? null : this.hand.grouping;
    const scored = this.hand.loose.grouping;
    return this.cell?.groups ? scored : (this.cell?.at_best && scored?.best) || null;
  }

  /** @returns {NewCell | null} null if it is as the sheet had it */
  get newCell() {
    if (this.change === "points") return { text: this.points };
    if (!this.change) return null;
    const groups = this.hand.isOwn && this.tiles.length ? this.hand.loose.trays.laid : null;
    return { text: this.tiles.join(" "), groups };
  }

  callGrouped() {
    this.#grouped = this.#lie;
  }

  /** Resolves to whether what was typed makes sense, and shows why if it does not. */
  async read() {
    if (this.#isLegible) return true;
    if (this.change !== "points") return this.hand.read();
    showProblem(new Refusal(0, { code: "not_points", params: { text: this.points } }));
    return false;
  }
}

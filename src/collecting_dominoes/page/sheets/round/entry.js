// One player's entry in a round that is being edited: a hand, or plain points.

import { ApiError } from "../../core/client.js";
import { StandaloneHand } from "../../ui/board/standalone-hand.js";
import { showProblem } from "../../ui/error-notice.js";
import { PickedHand } from "../hand/picked-hand.js";

/** @import { EntryDraft, NewCell, StoredHand } from "../../core/stored-types.d.ts" */
/** @import { Cell } from "../../types.d.ts" */

/** @type {(hand: StoredHand) => string} */
const arrangement = ({ tiles, laid }) => JSON.stringify([tiles.toSorted(), laid]);

/** @type {(cell: Cell | null) => NewCell | null} */
export const copyOf = (cell) => cell && { text: cell.text, groups: cell.groups };

/** @type {(cell: Cell | null, onPad?: boolean) => EntryDraft} */
export const stateOf = (cell, onPad = false) => ({
  cell,
  onPad: cell ? !cell.tiles.length : onPad,
  points: String(cell?.points ?? ""),
  tiles: cell?.tiles ?? [],
  laid: cell?.groups ?? {},
});

export class Entry {
  #onChange;

  /**
   * @param {EntryDraft} state changed in place
   * @param {boolean} isOwnGrouping whether the sheet scores hands as their players group them
   * @param {() => void} onChange
   */
  constructor(state, isOwnGrouping, onChange) {
    this.state = state;
    this.#onChange = onChange;
    this.hand = new PickedHand(
      new StandaloneHand(state, { withBest: true, onChange: (hand) => this.update(hand) }),
      () => isOwnGrouping || !!state.cell?.groups,
      { typed: state.typed, onType: (typed) => this.update({ typed }) },
    );
  }

  /** @param {Partial<EntryDraft>} changes */
  update(changes) {
    Object.assign(this.state, changes);
    this.#onChange();
  }

  markGrouped() {
    this.update({ grouped: arrangement(this.state) });
  }

  /** Resolves to whether what was typed makes sense, and shows why if it does not. */
  async check() {
    if (this.#isValid) return true;
    if (this.change !== "points") return this.hand.check();
    showProblem(new ApiError(0, { code: "not_points", params: { text: this.state.points } }));
    return false;
  }

  /** What will be saved. If both were changed, it is the one that is showing. */
  get change() {
    const { state } = this;
    const before = stateOf(state.cell);
    const hasNewHand = arrangement(state) !== arrangement(before);
    if (state.points !== before.points && (state.onPad || !hasNewHand)) return "points";
    return hasNewHand ? "hand" : null;
  }

  get tiles() {
    return this.change === "points" ? [] : this.state.tiles;
  }

  get isEmpty() {
    return this.change ? !this.tiles.length && this.total === null : !this.state.cell;
  }

  get needsGrouping() {
    const isNew = this.change === "hand" && this.tiles.length > 0;
    return isNew && this.hand.isOwnGrouping() && this.state.grouped !== arrangement(this.state);
  }

  get awaitsAdding() {
    return this.change === "hand" && this.hand.awaitsAdding;
  }

  get #isValid() {
    return this.change === "points" ? /^[-+]?\d*$/.test(this.state.points) : this.hand.isParsed;
  }

  get isReady() {
    return this.#isValid && !this.needsGrouping && !this.awaitsAdding;
  }

  /** Null while it is not known, or is for the player to work out. */
  get total() {
    const { cell, points } = this.state;
    if (!this.change) return cell?.points ?? null;
    if (this.change === "points") return /^[-+]?\d+$/.test(points) ? Number(points) : null;
    return this.tiles.length && !this.awaitsAdding ? (this.grouping?.score ?? null) : null;
  }

  /** Null where it is not known: a sheet from a file may give a hand and only its points. */
  get grouping() {
    if (this.change) return this.needsGrouping ? null : this.hand.grouping;
    const [{ cell }, { grouping }] = [this.state, this.hand.scored];
    return cell?.groups ? grouping : (cell?.at_best && grouping?.best) || null;
  }

  /** @returns {NewCell | null} null if it is as the sheet had it */
  get newCell() {
    const { points, tiles, laid } = this.state;
    if (this.change === "points") return { text: points };
    const groups = this.hand.isOwnGrouping() && tiles.length ? laid : null;
    return this.change && { text: tiles.join(" "), groups };
  }
}

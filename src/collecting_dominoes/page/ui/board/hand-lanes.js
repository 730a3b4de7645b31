// Which lane each tile of a hand lies in. Tiles move at once; Python says what that scores.

import { redraw } from "../../core/render.js";
import { play } from "../../core/sound.js";
import { attempt, showProblem } from "../error-notice.js";

/** @import { Grouping, WrittenLanes } from "../../types.d.ts" */

/**
 * @typedef {object} Hand
 * @property {string[]} tiles
 * @property {HandLanes} lanes
 * @property {Grouping | null} grouping what the lanes score; null keeps the points hidden
 * @property {number | null} couldJoin how many unmatched tiles could still go in a group
 */

/**
 * @param {WrittenLanes} lanes
 * @param {(tile: string) => boolean} stays
 * @returns {WrittenLanes}
 */
export const keepOnly = (lanes, stays) =>
  Object.fromEntries(
    Object.entries(lanes)
      .map(([suit, tiles]) => [suit, tiles.filter(stays)])
      .filter(([, tiles]) => tiles.length),
  );

export class HandLanes {
  /** The suit that the last change added one tile to, if it did. @type {number | null} */
  justGrown = null;
  changeCount = 0;
  /** @type {WrittenLanes[]} */
  #history = [];
  /** @type {Promise<void> | null} */
  #saving = null;
  #saved;
  #save;
  #findBest;
  #onChange;

  /**
   * @param {WrittenLanes} laid
   * @param {object} owner
   * @param {(lanes: WrittenLanes) => Promise<unknown>} owner.save
   * @param {((hand: string[]) => Promise<WrittenLanes>) | null} owner.findBest null if no help is allowed
   * @param {() => void} [owner.onChange] called at once, where `save` may have to wait its turn
   */
  constructor(laid, { save, findBest, onChange }) {
    this.laid = this.#saved = laid;
    this.#save = save;
    this.#findBest = findBest;
    this.#onChange = onChange;
  }

  get hasBegun() {
    return Object.keys(this.laid).length > 0;
  }

  /** @param {string[]} hand */
  looseIn(hand) {
    const sorted = new Set(Object.values(this.laid).flat());
    return hand.filter((tile) => !sorted.has(tile));
  }

  /** @param {string} tile */
  suitOf(tile) {
    const suit = Object.keys(this.laid).find((each) => this.laid[each].includes(tile));
    return suit === undefined ? null : Number(suit);
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /**
   * Send a tile to a suit's lane, or with no suit back to the unmatched.
   * @param {string} tile
   * @param {number | null} suit
   */
  move(tile, suit) {
    const lanes = keepOnly(this.laid, (each) => each !== tile);
    if (suit !== null) lanes[suit] = [...(lanes[suit] ?? []), tile];
    this.#history.push(this.laid);
    this.#change(lanes);
    this.justGrown = suit;
  }

  /** @param {WrittenLanes} lanes */
  arrange(lanes) {
    this.#history.push(this.laid);
    play("tap");
    this.#change(lanes);
  }

  /**
   * Begin again from these lanes, with nothing to undo.
   * @param {WrittenLanes} lanes
   */
  restart(lanes) {
    this.#history = [];
    this.#saved = lanes;
    this.#change({ ...lanes });
  }

  undo() {
    this.#change(this.#history.pop() ?? this.laid);
  }

  get canArrangeBest() {
    return this.#findBest !== null;
  }

  /** @param {string[]} hand */
  arrangeBest(hand) {
    return attempt(async () => this.#findBest && this.arrange(await this.#findBest(hand)));
  }

  /**
   * Take the saved lanes, unless newer ones are still being saved.
   * @param {WrittenLanes} lanes
   */
  adopt(lanes) {
    if (!this.#saving) this.laid = this.#saved = lanes;
  }

  /** Resolves when Python has scored the lanes as they now lie. */
  async settled() {
    await this.#saving;
  }

  /** @param {WrittenLanes} lanes */
  #change(lanes) {
    this.laid = lanes;
    this.justGrown = null;
    this.changeCount += 1;
    this.#onChange?.();
    this.#saving ??= this.#saveLatest();
    redraw();
  }

  /** One request at a time, so that quick taps cannot overtake each other. */
  async #saveLatest() {
    try {
      do {
        const sent = this.laid;
        await this.#save(sent);
        this.#saved = sent;
      } while (this.#saved !== this.laid);
    } catch (error) {
      this.laid = this.#saved;
      this.#onChange?.();
      showProblem(error);
    } finally {
      this.#saving = null;
      redraw();
    }
  }
}

// Before the score is shown, those at this device who count their own points do so, one by one.
// The round is over by then, so nobody at another device waits.

import { redraw } from "../core/render.js";
import { Counting, sumsOf } from "../counting/counting.js";
import { drawCounting } from "../counting/draw.js";
import { counts, playerLike, stepOf } from "../players/store.js";

/** @import { View } from "../types.d.ts" */

export class OwnCount {
  /** @type {Counting | null} */
  #counting = null;
  #seats;
  #view;
  #onEnd;

  /**
   * @param {View} view one with results
   * @param {() => void} onEnd called later, and only if anyone counts
   */
  constructor(view, onEnd) {
    this.#view = view;
    this.#onEnd = onEnd;
    this.#seats = view.held.filter((seat) => counts(playerLike(view.seats[seat])));
    if (!this.isOver) this.#begin();
  }

  get isOver() {
    return this.#seats.length === 0;
  }

  draw() {
    return this.#counting && drawCounting(this.#counting, this.#view.seats[this.#seats[0]]);
  }

  async #begin() {
    const [seat] = this.#seats;
    const grouping = this.#view.results?.[seat].grouping;
    // If the sums cannot be had, the score is still shown.
    const sums = grouping ? await sumsOf(grouping).catch(() => []) : [];
    if (!sums.length) return this.#next();
    const step = stepOf(playerLike(this.#view.seats[seat]));
    this.#counting = new Counting(sums, { step, maySkip: true, onEnd: () => this.#next() });
    redraw();
  }

  #next() {
    this.#seats.shift();
    this.#counting = null;
    if (this.isOver) this.#onEnd();
    else this.#begin();
    redraw();
  }
}

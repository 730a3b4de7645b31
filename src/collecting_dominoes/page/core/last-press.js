// One press that the player meant, and which of the next ones only repeat it.

import { controlsInReach, looksOf, repeats, takesText } from "./controls.js";

/** @import { Point } from "./controls.js" */
/** @typedef {{ control: Element | null, point: Point | null }} Aim A key has no point. */

/** A pause this long shows that the next press is meant. */
const PAUSE_MS = 1100;
/** The time that it takes to see that a slow answer has come. */
const GLANCE_MS = 500;
/** Drumming that never pauses gets through in the end. */
const LONGEST_MS = 3500;
/** How far a repeat may land from the first press, in pixels. */
const WOBBLE = 40;
/** A repeat as close as this has only slipped over the edge of its control. */
const SLIP = 12;

export class LastPress {
  /** Where the page has put the focus since. @type {Element | null} */
  focus = null;
  #aim;
  #looks;
  #pauseEnds;
  #longestEnds;

  /**
   * @param {Aim} aim
   * @param {number} time
   */
  constructor(aim, time) {
    this.#aim = aim;
    this.#looks = new Map(controlsInReach().map((control) => [control, looksOf(control)]));
    this.#pauseEnds = time + PAUSE_MS;
    this.#longestEnds = time + LONGEST_MS;
  }

  get aim() {
    return this.#aim;
  }

  /** The time from which nothing repeats it. */
  get ends() {
    return Math.min(this.#pauseEnds, this.#longestEnds);
  }

  /** @param {number} time */
  repeatedAt(time) {
    this.#pauseEnds = time + PAUSE_MS;
  }

  /** @param {number} time */
  answeredAt(time) {
    this.#pauseEnds = Math.max(this.#pauseEnds, time + GLANCE_MS);
    this.#longestEnds = Math.max(this.#longestEnds, time + LONGEST_MS);
  }

  /** @param {Aim} aim */
  isRepeatedBy({ control, point }) {
    const isSame = control === this.#aim.control;
    // In a text field it is natural to tap again, but Enter sends the form.
    const mayRepeat = repeats(control) || (takesText(control) && !!point);
    if (mayRepeat && (isSame || this.#wasThere(control))) return false;
    if (!point) return !this.#aim.point && (isSame || control === this.focus);
    if (!this.#aim.point || this.isLeftFor(point)) return false;
    const slipped = !!this.#aim.control && this.#distanceTo(point) <= SLIP;
    return isSame || slipped || !this.#wasThere(control);
  }

  /** @param {Point} point */
  isLeftFor(point) {
    return this.#distanceTo(point) > WOBBLE;
  }

  /** @param {Point} point */
  #distanceTo({ x, y }) {
    const from = this.#aim.point;
    return from ? Math.hypot(x - from.x, y - from.y) : 0;
  }

  /** Whether it was there, just as it is now, before the press. @param {Element | null} control */
  #wasThere(control) {
    return !!control && this.#looks.get(control) === looksOf(control);
  }
}

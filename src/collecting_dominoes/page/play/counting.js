// The pace of the counting. In every hand at once a group lights up, its points fly to the
// player's score, and the next group follows.

import { tell } from "../core/announce.js";
import { prefersStillness } from "../core/motion.js";
import { redraw } from "../core/render.js";
import { beat } from "../core/settings.js";
import { play } from "../core/sound.js";
import { partsOf } from "../ui/grouping.js";
import { spokenScores } from "./verdict.js";

/** @import { View } from "../types.d.ts" */

const FLYING_MS = 400;

/** Rounds are not counted up again on the way back from a review. @type {Set<string>} */
const countedRounds = new Set();

export class Counting {
  /** 0 is the pause before it starts. Then each part has two steps: lit, and flying. */
  #step = 0;
  #timer = 0;
  #view;
  #hands;

  /** @param {View} view one with results */
  constructor(view) {
    this.#view = view;
    this.#hands = (view.results ?? []).map(({ grouping }) => partsOf(grouping));
    const name = `${view.id}/${view.round}`;
    if (countedRounds.has(name)) this.#step = Infinity;
    else this.#goTo(prefersStillness() ? Infinity : 0);
    countedRounds.add(name);
  }

  get finished() {
    return this.#step > 2 * Math.max(...this.#hands.map((parts) => parts.length));
  }

  /** How many parts of each hand show their points. */
  get lit() {
    return this.finished ? Infinity : Math.ceil(this.#step / 2);
  }

  /**
   * The points that are on their way to a seat's score.
   * @param {number} seat
   */
  flying(seat) {
    return this.#step % 2 === 0 ? this.#hands[seat][this.lit - 1]?.points : undefined;
  }

  /** The points of each seat that have yet to arrive. */
  get toCome() {
    return this.#hands.map((parts) =>
      parts.slice(Math.max(this.lit - 1, 0)).reduce((sum, part) => sum + part.points, 0),
    );
  }

  hurry() {
    if (!this.finished) this.#goTo(Infinity);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {number} step */
  #goTo(step) {
    this.stop();
    this.#step = step;
    if (this.finished) {
      play("cheer");
      tell(spokenScores(this.#view));
    } else {
      if (step % 2) play("count");
      const flying = step > 0 && step % 2 === 0;
      this.#timer = setTimeout(() => this.#goTo(step + 1), flying ? FLYING_MS : beat() * 0.7);
    }
    redraw();
  }
}

// A child's way through some sums. A wrong answer leads to counting along, and a second to the answer.

import { announce, tell } from "../core/announce.js";
import { ask } from "../core/client.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { settings } from "../core/settings.js";
import { play } from "../core/sound.js";
import { speak } from "../core/speech.js";
import { lanesOf } from "../ui/grouping.js";

/** @import { Grouping, Sum, Tries } from "../types.d.ts" */

const MOST_WRONG = 2;
const MOST_DIGITS = 3;

/**
 * @typedef {object} Options
 * @property {number} step
 * @property {() => unknown} onEnd
 * @property {boolean} [maySkip]
 * @property {Tries[]} [tries] from before a reload. They are changed in place.
 * @property {(tries: Tries) => unknown} [onAnswer]
 */

/** @param {Sum[]} sums @returns {Tries[]} */
export const untried = (sums) => sums.map(() => ({ wrong: [], done: false }));

/** @param {Grouping} grouping */
export function sumsOf(grouping) {
  const tiles = [...grouping.groups.flatMap((group) => group.tiles), ...grouping.unmatched];
  return ask("POST", "/api/sums", { body: { tiles: tiles.join(" "), groups: lanesOf(grouping) } });
}

export class Counting {
  /** How far the child has counted along. */
  taps = 0;
  typed = "";
  hasAskedForCounters = false;
  #options;
  #tries;

  /**
   * @param {Sum[]} sums at least one that is not done
   * @param {Options} options
   */
  constructor(sums, options) {
    this.sums = sums;
    this.step = options.step;
    this.skip = options.maySkip ? options.onEnd : null;
    this.#options = options;
    this.#tries = options.tries ?? untried(sums);
    this.at = this.#tries.findIndex(({ done }) => !done);
    tell(this.prompt);
  }

  get sum() {
    return this.sums[this.at];
  }

  get tries() {
    return this.#tries[this.at];
  }

  get countsAlong() {
    return this.step === 1 || this.tries.wrong.length > 0;
  }

  /** @returns {"counting" | "answering" | "right" | "counted" | "shown"} */
  get stage() {
    const { wrong, done } = this.tries;
    if (done) return wrong.length >= MOST_WRONG ? "shown" : wrong.length ? "counted" : "right";
    return this.countsAlong && this.taps < this.sum.counts.length ? "counting" : "answering";
  }

  get prompt() {
    const { sum, stage, tries } = this;
    if (tries.done) return say(`counting.${stage}`, { answer: sum.answer });
    const [one, other] = sum.terms;
    const question = say(`counting.${sum.skill}`, { one, other });
    if (stage === "answering") return question;
    return tries.wrong.length ? say("counting.not_yet") : `${question} ${say("counting.tap")}`;
  }

  countOn() {
    if (this.stage !== "counting") return;
    const number = String(this.sum.counts[this.taps++]);
    announce(number);
    play("count");
    if (settings.sound || settings.speech) speak(number);
    redraw();
  }

  showCounters() {
    this.hasAskedForCounters = true;
    redraw();
  }

  /** @param {string} key a digit, or "Backspace" */
  type(key) {
    if (this.stage !== "answering") return;
    this.typed =
      key === "Backspace" ? this.typed.slice(0, -1) : (this.typed + key).slice(0, MOST_DIGITS);
    redraw();
  }

  check() {
    if (this.typed) this.answer(Number(this.typed));
  }

  /** @param {number} given */
  answer(given) {
    if (this.stage !== "answering") return;
    const { tries, sum } = this;
    if (given !== sum.answer) tries.wrong.push(given);
    tries.done = given === sum.answer || tries.wrong.length >= MOST_WRONG;
    this.typed = "";
    if (!tries.done) this.taps = 0;
    this.#options.onAnswer?.(tries);
    play(given === sum.answer ? "three" : "tap");
    tell(this.prompt);
    redraw();
  }

  next() {
    if (this.at + 1 === this.sums.length) return this.#options.onEnd();
    Object.assign(this, { at: this.at + 1, taps: 0, hasAskedForCounters: false });
    tell(this.prompt);
    redraw();
  }
}

// The server sends others' moves all at once. This lets them out one at a time.

import { beat } from "../core/settings.js";

/** @import { TableEvent, View } from "../types.d.ts" */

const HURRIED_MS = 90;

/**
 * @param {View} view
 * @param {TableEvent} event
 */
const isOurMove = (view, event) => event.kind !== "dead" && view.held.includes(event.seat);

export class Pacer {
  #shown = 0;
  #shownAt = -Infinity;
  #hurried = false;
  #timer = 0;
  /** @type {View | null} */
  #view = null;
  #onEvent;
  #onStep;
  /** Whether the last event is still being left in sight. */
  resting = false;

  /**
   * @param {(event: TableEvent) => void} onEvent
   * @param {() => void} onStep
   */
  constructor(onEvent, onStep) {
    this.#onEvent = onEvent;
    this.#onStep = onStep;
  }

  /** @param {View} view */
  follow(view) {
    const isNewRound = view.round !== this.#view?.round;
    // After a reload or a long sleep there is too much to show move by move.
    const farBehind = view.events.length - (isNewRound ? 0 : this.#shown) >= view.recent.length;
    const begun = view.events.some((event) => isOurMove(view, event));
    if (farBehind || (isNewRound && begun)) this.#shown = view.events.length;
    else if (isNewRound) [this.#shown, this.#shownAt] = [0, performance.now()];
    this.#view = view;
    this.#step();
  }

  hurry() {
    if (!this.resting) return;
    this.#hurried = true;
    this.#step();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** Whether a player at this device has just moved, and should be left to see it. */
  get showingOurMove() {
    const event = this.#view?.events[this.#shown - 1];
    return this.resting && !!this.#view && !!event && isOurMove(this.#view, event);
  }

  /** The table as far as it has been shown. */
  get moment() {
    const view = this.#view;
    if (!view) return null;
    const ending = this.resting && this.#shown > 0 && view.phase !== "play";
    return ending || this.#shown < view.events.length ? momentAfter(view, this.#shown) : view;
  }

  #step() {
    const view = this.#view;
    if (!view) return;
    this.stop();
    const wait = () => this.#shownAt + (this.#hurried ? HURRIED_MS : beat()) - performance.now();
    for (const event of view.events.slice(this.#shown)) {
      if (wait() > 0 && !isOurMove(view, event)) break;
      if (isOurMove(view, event)) this.#hurried = false;
      this.#shown += 1;
      this.#shownAt = performance.now();
      this.#onEvent(event);
    }
    this.resting = wait() > 0 || this.#shown < view.events.length;
    if (this.resting) this.#timer = setTimeout(() => this.#step(), wait());
    else this.#hurried = false;
    this.#onStep();
  }
}

/**
 * The recent moment that came after a view's first `count` events. It offers no move.
 * @param {View} view
 * @param {number} count
 * @returns {View}
 */
function momentAfter(view, count) {
  const events = view.events.slice(0, count);
  const upToThen = view.recent.slice(0, view.recent.length - (view.events.length - count));
  /** @type {View} */
  const played = { ...view, phase: "play", events, drawn: null, legal_actions: [] };
  return Object.assign(played, ...upToThen);
}

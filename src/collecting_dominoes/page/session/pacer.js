// The server sends others' moves all at once. This shows them one at a time.

import { paceMs } from "../core/settings.js";

/** @import { TableEvent, View } from "../types.d.ts" */

const HURRIED_MS = 90;

/**
 * @param {View} view
 * @param {TableEvent} event
 */
const isOwnMove = (view, event) => event.kind !== "dead" && view.held.includes(event.seat);

export class Pacer {
  /** How many of the events have been shown. */
  #count = 0;
  #shownAt = -Infinity;
  #hurried = false;
  #timer = 0;
  /** @type {View | null} */
  #view = null;
  #onEvent;
  #onStep;
  /** Whether the last event is still being left in sight. */
  #resting = false;

  /**
   * @param {(view: View, event: TableEvent) => void} onEvent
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
    const farBehind = view.events.length - (isNewRound ? 0 : this.#count) >= view.recent.length;
    const begun = view.events.some((event) => isOwnMove(view, event));
    // Whoever comes to watch, or back to a seat that was lent, sees the table as it is now.
    const isLookingIn = !this.#view && !view.held.length;
    if (farBehind || isLookingIn || (isNewRound && begun)) this.#count = view.events.length;
    else if (isNewRound) [this.#count, this.#shownAt] = [0, performance.now()];
    this.#view = view;
    this.#step();
  }

  hurry() {
    if (!this.#resting) return;
    this.#hurried = true;
    this.#step();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** Whether a player at this device has just moved, and should be left to see it. */
  get isShowingOwnMove() {
    const event = this.#view?.events[this.#count - 1];
    return this.#resting && !!this.#view && !!event && isOwnMove(this.#view, event);
  }

  /** The view as of the last event shown. */
  get shown() {
    const view = this.#view;
    if (!view) return null;
    const ending = this.#resting && this.#count > 0 && view.phase !== "play";
    return ending || this.#count < view.events.length ? viewAfter(view, this.#count) : view;
  }

  #step() {
    const view = this.#view;
    if (!view) return;
    this.stop();
    const wait = () => this.#shownAt + (this.#hurried ? HURRIED_MS : paceMs()) - performance.now();
    for (const event of view.events.slice(this.#count)) {
      if (wait() > 0 && !isOwnMove(view, event)) break;
      if (isOwnMove(view, event)) this.#hurried = false;
      this.#count += 1;
      this.#shownAt = performance.now();
      this.#onEvent(view, event);
    }
    this.#resting = wait() > 0 || this.#count < view.events.length;
    if (this.#resting) this.#timer = setTimeout(() => this.#step(), wait());
    else this.#hurried = false;
    this.#onStep();
  }
}

/**
 * The view as it was after its first `count` events. It offers no move.
 * @param {View} view
 * @param {number} count
 * @returns {View}
 */
function viewAfter(view, count) {
  const events = view.events.slice(0, count);
  const upToThen = view.recent.slice(0, view.recent.length - (view.events.length - count));
  /** @type {View} */
  const played = { ...view, phase: "play", events, drawn: null, legal_actions: [] };
  return Object.assign(played, ...upToThen);
}

// Sorting during play on a small screen, where the board takes the table's place for a while.

import { Overlay } from "../core/overlay.js";

/** @import { Hand } from "../ui/board/hand-lanes.js" */

export class Sorting extends Overlay {
  /** @type {Hand["trays"] | undefined} */
  #trays;

  /**
   * It ends with the hand that it was opened for: another seat or round has other trays.
   * @param {Hand | null} hand the one that is in play
   */
  follow(hand) {
    if (hand?.trays !== this.#trays) this.close();
    this.#trays = hand?.trays;
  }
}

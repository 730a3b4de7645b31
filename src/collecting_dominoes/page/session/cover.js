// Whose hand belongs on the screen, and the cover that hides it while the screen is passed on.

import { forgetAnnouncements } from "../core/announce.js";

/** @import { View } from "../types.d.ts" */
/** @import { Connection } from "./connection.js" */

export class Cover {
  /** The seat that must lift the cover before its hand is shown. @type {number | null} */
  seat = null;
  #link;

  /** @param {Connection} link */
  constructor(link) {
    this.#link = link;
  }

  /**
   * Turn to the seat that is wanted now, behind the cover if the screen is shared.
   * @param {View} moment
   * @param {boolean} wait whether the last player is still being left to see their move
   */
  follow(moment, wait) {
    const link = this.#link;
    const seat = seatToShow(moment, link.seat);
    if (seat !== link.seat && !wait) {
      const needed = moment.held.length > 1 && !moment.options.open_hands;
      const next = needed ? null : seat;
      this.seat = needed ? seat : null;
      if (next !== link.seat) {
        forgetAnnouncements();
        link.watch(next);
      }
    } else if (seat === null) this.seat = null;
  }

  lift() {
    this.#link.watch(this.seat);
    this.seat = null;
  }

  /**
   * Until the next seat's view arrives, the last one's hand must not stay in sight.
   * @param {View} moment
   * @returns {View}
   */
  over(moment) {
    if (moment.seat === this.#link.seat) return moment;
    return { ...moment, seat: null, hand: [], drawn: null, legal_actions: [], grouping: null };
  }
}

/**
 * Of the seats that this device holds, the one whose hand belongs on the screen.
 * @param {View} view
 * @param {number | null} showing
 */
function seatToShow({ phase, held, to_move, done, options }, showing) {
  if (phase === "lobby") return null;
  if (held.length <= 1) return held[0] ?? null;
  const waitedFor = held.filter((seat) => (phase === "play" ? seat === to_move : !done[seat]));
  if (showing !== null && waitedFor.includes(showing)) return showing;
  return waitedFor[0] ?? (options.open_hands && phase === "play" ? (showing ?? held[0]) : null);
}

// The hand of the seat that is showing, and its trays, which the game keeps.

import { settings } from "../core/settings.js";
import { HandLanes } from "../ui/board/hand-lanes.js";

/** @import { Hand } from "../ui/board/hand-lanes.js" */
/** @import { View } from "../types.d.ts" */
/** @import { Connection } from "./connection.js" */

export class OwnHand {
  /** Each seat and each round has new ones, with nothing to undo. @type {HandLanes | null} */
  trays = null;
  #whose = "";
  #link;

  /** @param {Connection} link */
  constructor(link) {
    this.#link = link;
  }

  /** @param {View} view */
  follow({ seat, round, trays, options }) {
    const whose = [seat, round].join();
    const save = (/** @type {View["trays"]} */ groups) =>
      this.#link.send("PUT", "/grouping", { groups, round }, seat);
    const findBest = async () => (await this.#link.send("POST", "/best", undefined, seat)).groups;
    if (whose === this.#whose) this.trays?.adopt(trays);
    else this.trays = new HandLanes(trays, save, options.hints ? findBest : null);
    this.#whose = whose;
  }

  /**
   * @param {View | null} moment
   * @returns {Hand | null}
   */
  at(moment) {
    const { trays } = this;
    if (!moment || moment.seat === null || !trays) return null;
    const grouping = settings.adding ? null : moment.grouping;
    return { tiles: moment.hand, lanes: trays, trays, grouping, couldJoin: moment.could_join };
  }
}

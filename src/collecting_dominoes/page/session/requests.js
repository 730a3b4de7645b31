// What a player asks of the game: one request at a time, each after the trays have been saved.

import { ask, isRefusal } from "../core/api.js";
import { go } from "../core/render.js";
import { attempt } from "../ui/error-notice.js";

/** @import { View } from "../types.d.ts" */
/** @import { Connection } from "./connection.js" */
/** @import { OwnHand } from "./own-hand.js" */

export class Requests {
  sending = false;
  #link;
  #hand;
  #view;

  /**
   * @param {Connection} link
   * @param {OwnHand} hand
   * @param {() => View | null} view the one on which a request is made
   */
  constructor(link, hand, view) {
    this.#link = link;
    this.#hand = hand;
    this.#view = view;
  }

  /** @param {string} action one of the view's legal actions */
  act(action) {
    return this.send("POST", "/actions", { version: this.#view()?.version, action });
  }

  finishGrouping() {
    const groups = this.#hand.trays?.laid;
    return this.send("PUT", "/grouping", { groups, done: true, round: this.#view()?.round });
  }

  /** @param {number} seat */
  groupAgain(seat) {
    return this.#once(async () => {
      const { trays, round } = await this.#link.send("GET", "", undefined, seat);
      await this.#link.send("PUT", "/grouping", { groups: trays, done: false, round }, seat);
    });
  }

  deal() {
    return this.send("POST", "/rounds", { version: this.#view()?.version });
  }

  playAgain() {
    return this.#once(async () =>
      go(`game/${(await ask("POST", `${this.#link.path}/rematch`)).id}`),
    );
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {unknown} [body]
   */
  send(method, route, body) {
    return this.#once(() => this.#link.send(method, route, body));
  }

  /** @param {() => Promise<unknown>} work */
  async #once(work) {
    if (this.sending) return;
    this.sending = true;
    await attempt(async () => {
      try {
        await this.#hand.trays?.settled();
        await work();
      } catch (error) {
        // Another tab or player got there first, and the stream is bringing the news.
        if (!isRefusal(error, "stale_version")) throw error;
      } finally {
        this.sending = false;
      }
    });
  }
}

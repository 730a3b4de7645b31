// Another device may deal the next round at any moment. This tab stays on the last one's result
// until it chooses to go on, even if it slept or was reloaded while that was scored.

import { ask } from "../core/api.js";
import { tabMemory } from "../core/storage.js";

/** @import { Replay, Result, View } from "../types.d.ts" */

const NAME = "attending";

export class LastResult {
  /** @type {{ round: number, results: Result[] | null }} */
  #last = { round: 0, results: null };
  /** The round that this tab has come to. A newcomer has missed nothing. @type {number | null} */
  #attending;
  #id;
  #onFound;

  /**
   * @param {string} id
   * @param {() => void} onFound called once a result that had to be fetched has come, or failed to
   */
  constructor(id, onFound) {
    const before = tabMemory.recall(NAME, { id: "", round: 0 });
    this.#attending = before.id === id ? before.round : null;
    this.#id = id;
    this.#onFound = onFound;
  }

  /**
   * The table at the result that is still to be seen, or null if there is none.
   * Its `results` are null while they are fetched.
   * @param {View} view the latest
   * @returns {View | null}
   */
  behind(view) {
    const { results, sheet } = view;
    const round = sheet.length;
    if (results) this.#last = { round, results };
    if (results || !round || round < (this.#attending ?? Infinity)) {
      this.goOnTo(view.round);
      return null;
    }
    if (this.#last.round !== round) this.#fetch(round);
    return {
      ...view,
      ...{ phase: "scored", round, results: this.#last.results, scores: sheet[round - 1] },
      ...{ to_move: null, drawn: null, legal_actions: [], done: view.seats.map(() => true) },
    };
  }

  /** @param {number} round */
  goOnTo(round) {
    if (round <= (this.#attending ?? -1)) return;
    this.#attending = round;
    tabMemory.remember(NAME, { id: this.#id, round });
  }

  /** @param {number} round */
  async #fetch(round) {
    /** @type {{ round: number, results: Result[] | null }} */
    const wanted = { round, results: null };
    this.#last = wanted;
    /** @type {Replay | null} */
    const replay = await ask("GET", `games/${this.#id}/rounds/${round}`).catch(() => null);
    // Nobody is kept from the game for want of it: the scores are on the sheet.
    if (replay) wanted.results = replay.results;
    else this.goOnTo(round + 1);
    this.#onFound();
  }
}

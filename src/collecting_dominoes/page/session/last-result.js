// Another device may deal the next round at any moment. This tab stays on the last one's result
// until it chooses to go on, even if it slept or was reloaded while that was scored.

import { ask } from "../core/client.js";
import { stored } from "../core/storage.js";

/** @import { Result, View } from "../types.d.ts" */

export class LastResult {
  /** @type {{ round: number, results: Result[] | null }} */
  #last = { round: 0, results: null };
  /** The round that this tab has come to. One that has just opened has missed nothing. @type {number | null} */
  #reached;
  #id;
  #onFound;

  /**
   * @param {string} id
   * @param {() => void} onFound called once a result that had to be fetched has come, or failed to
   */
  constructor(id, onFound) {
    const before = stored.currentRound.read();
    this.#reached = before.id === id ? before.round : null;
    this.#id = id;
    this.#onFound = onFound;
  }

  /**
   * The view of a result that is still to be seen, or null if there is none.
   * Its `results` are null while they are fetched.
   * @param {View} view the latest
   * @returns {View | null}
   */
  unseenIn(view) {
    const { results, sheet } = view;
    const round = sheet.length;
    if (results) this.#last = { round, results };
    if (results || !round || round < (this.#reached ?? Infinity)) {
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
    if (round <= (this.#reached ?? -1)) return;
    this.#reached = round;
    stored.currentRound.write({ id: this.#id, round });
  }

  /** @param {number} round */
  async #fetch(round) {
    /** @type {{ round: number, results: Result[] | null }} */
    const wanted = { round, results: null };
    this.#last = wanted;
    const params = { game_id: this.#id, number: round };
    const replay = await ask("GET", "/api/games/{game_id}/rounds/{number}", { params }).catch(
      () => null,
    );
    // If it cannot be fetched, the game goes on without it. Its scores are on the sheet.
    if (replay) wanted.results = replay.results;
    else this.goOnTo(round + 1);
    this.#onFound();
  }
}

// Requests about one score sheet, and the page of its rounds that was last received.
//
// Each change names the revision that was showing, so that none can harm scores it has not seen.

import { ask, isRefusal } from "../core/api.js";
import { redraw } from "../core/render.js";

/** @import { Sheet } from "../types.d.ts" */
/** @import { NewCell } from "../core/stored-types.d.ts" */

export const ROUNDS_A_PAGE = 50;

export class SheetClient {
  /** @type {Sheet | null} */
  page = null;
  /** The round that the page stops short of, or null for the latest. @type {number | null} */
  before = null;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  async fetch(before = this.before) {
    this.before = before;
    const page = await ask(
      "GET",
      `sheets/${this.id}?last=${ROUNDS_A_PAGE}${before ? `&before=${before}` : ""}`,
    );
    if (before === this.before) this.#show(page);
  }

  /** @returns {Promise<Sheet>} */
  fetchWhole() {
    return ask("GET", `sheets/${this.id}`);
  }

  /** @type {(method: "PUT" | "POST", number: number, cells: (NewCell | null)[]) => Promise<void>} */
  writeRound(method, number, given) {
    const { players, round_count } = /** @type {Sheet} */ (this.page);
    const cells = players.map((_, at) => given[at] ?? null);
    if (number > round_count) this.before = null;
    return this.change(method, `rounds/${number}`, { cells });
  }

  /** @param {number} number */
  deleteRound(number) {
    return this.change("DELETE", `rounds/${number}`);
  }

  /**
   * If the sheet was changed elsewhere, this change is refused and the newer sheet is shown.
   * @param {string} method
   * @param {string} route
   * @param {unknown} [body]
   */
  async change(method, route, body) {
    const path = `sheets/${this.id}/${route}?last=${ROUNDS_A_PAGE}&revision=${this.page?.revision}`;
    const latest = await ask(method, path, { body }).catch(async (error) => {
      if (isRefusal(error, "stale_sheet")) await this.fetch();
      throw error;
    });
    return this.before ? this.fetch() : this.#show(latest);
  }

  /** @param {Sheet} page */
  #show(page) {
    // Answers can arrive out of order.
    if (!this.page || page.revision >= this.page.revision) this.page = page;
    redraw();
  }
}

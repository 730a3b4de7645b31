// A score sheet as the house has it, a page of rounds at a time.
//
// Each change names the revision that was showing, so that none can harm scores it has not seen.

import { ask, isRefusal } from "../core/api.js";
import { redraw } from "../core/render.js";

/** @import { Sheet } from "../types.d.ts" */

export const ROUNDS_A_PAGE = 50;

export class StoredSheet {
  /** @type {Sheet | null} */
  page = null;
  #path;

  /**
   * @param {string} id
   * @param {number | null} before the round that the page stops short of; null for the latest
   */
  constructor(id, before) {
    this.#path = `sheets/${id}`;
    this.before = before;
  }

  async fetch() {
    const { before } = this;
    const page = await ask(
      "GET",
      `${this.#path}?last=${ROUNDS_A_PAGE}${before ? `&before=${before}` : ""}`,
    );
    if (before === this.before) this.#show(page);
  }

  /** @param {number | null} before */
  turnTo(before) {
    this.before = before;
    return this.fetch();
  }

  /** @returns {Promise<Sheet>} */
  whole() {
    return ask("GET", this.#path);
  }

  /**
   * If the sheet has moved on, the change is refused and the newer sheet is shown.
   * @param {string} method
   * @param {string} route
   * @param {unknown} [body]
   */
  async change(method, route, body) {
    const path = `${this.#path}/${route}?last=${ROUNDS_A_PAGE}&revision=${this.page?.revision}`;
    const latest = await ask(method, path, { body }).catch(async (error) => {
      if (isRefusal(error, "stale_sheet")) await this.fetch();
      throw error;
    });
    return this.before ? this.fetch() : this.#show(latest);
  }

  /** @param {Sheet} page */
  #show(page) {
    // Two answers can pass each other.
    if (!this.page || page.revision >= this.page.revision) this.page = page;
    redraw();
  }
}

// Requests about one score sheet, and the page of its rounds that was last received.
//
// Each change names the revision that was showing, so that none can harm scores it has not seen.

import { ask, isApiError } from "../core/client.js";
import { redraw } from "../core/render.js";

/** @import { Sheet } from "../types.d.ts" */
/** @import { NewCell } from "../core/stored-types.d.ts" */

export const ROUNDS_A_PAGE = 50;
const ROUND = "/api/sheets/{sheet_id}/rounds/{number}";
const PLAYERS = "/api/sheets/{sheet_id}/players";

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
    const [params, query] = [{ sheet_id: this.id }, { last: ROUNDS_A_PAGE, before }];
    const page = await ask("GET", "/api/sheets/{sheet_id}", { params, query });
    if (before === this.before) this.#show(page);
  }

  fetchWhole() {
    return ask("GET", "/api/sheets/{sheet_id}", { params: { sheet_id: this.id } });
  }

  /** @type {(method: "PUT" | "POST", number: number, cells: (NewCell | null)[]) => Promise<void>} */
  writeRound(method, number, given) {
    const { players, round_count } = /** @type {Sheet} */ (this.page);
    const cells = players.map((_, at) => given[at] ?? null);
    if (number > round_count) this.before = null;
    return this.#change(ask(method, ROUND, { ...this.#at({ number }), body: { cells } }));
  }

  /** @param {number} number */
  deleteRound(number) {
    return this.#change(ask("DELETE", ROUND, this.#at({ number })));
  }

  /** @param {"best" | "own"} scoring */
  setScoring(scoring) {
    const request = { ...this.#at({}), body: { scoring } };
    return this.#change(ask("PUT", "/api/sheets/{sheet_id}/scoring", request));
  }

  /** @param {string[]} players */
  rename(players) {
    return this.#change(ask("PUT", PLAYERS, { ...this.#at({}), body: { players } }));
  }

  /** @param {string} name */
  addPlayer(name) {
    return this.#change(ask("POST", PLAYERS, { ...this.#at({}), body: { name } }));
  }

  /**
   * @template {object} T
   * @param {T} params the path's, but for the sheet's id
   */
  #at(params) {
    const query = { last: ROUNDS_A_PAGE, revision: this.page?.revision ?? 0 };
    return { params: { ...params, sheet_id: this.id }, query };
  }

  /**
   * If the sheet was changed elsewhere, this change is refused and the newer sheet is shown.
   * @param {Promise<Sheet>} answer
   */
  async #change(answer) {
    const latest = await answer.catch(async (error) => {
      if (isApiError(error, "stale_sheet")) await this.fetch();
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

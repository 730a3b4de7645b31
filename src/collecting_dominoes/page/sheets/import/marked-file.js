// A chosen file, the user's marks on it, and how it reads with them.

import { ApiError, askForLines } from "../../core/client.js";
import { redraw } from "../../core/render.js";

/** @import { Preview, RowOrColumn } from "../../types.d.ts" */

const TYPING_PAUSE_MS = 300;

export class MarkedFile {
  /** @type {Record<"rows" | "columns" | "names", Record<number, string>>} */
  marks = { rows: {}, columns: {}, names: {} };
  /** @type {Preview | null} */
  preview = null;
  /** Why the file could not be opened at all. @type {ApiError | null} */
  failure = null;
  busy = false;
  saving = false;
  /** The share of the rounds that has been scored, once that is known. @type {number | null} */
  done = null;
  #request = new AbortController();
  #pause = 0;

  /** @param {File} file */
  constructor(file) {
    this.file = file;
  }

  /**
   * @param {"rows" | "columns"} way
   * @param {number} at
   * @param {string} role
   */
  mark(way, at, role) {
    // Players are rows or columns, never both, so turning the sheet round drops the old marks.
    const across = way === "rows" ? "columns" : "rows";
    const isAcross = (/** @type {RowOrColumn} */ strip) => strip.role === role;
    if (["player", "round"].includes(role) && this.preview?.[across].some(isAcross)) {
      this.marks = { rows: {}, columns: {}, names: {} };
    }
    this.marks[way][at] = role;
    this.read();
  }

  /**
   * @param {number} at
   * @param {string} name
   */
  rename(at, name) {
    this.stop();
    this.marks.names[at] = name;
    this.busy = true;
    this.#pause = setTimeout(() => this.read(), TYPING_PAUSE_MS);
  }

  async read() {
    this.failure = null;
    try {
      await this.#ask(false);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.failure = error;
    }
    redraw();
  }

  /** @returns {Promise<string | undefined>} the new sheet's id, unless it was stopped */
  async save() {
    this.saving = true;
    try {
      return await this.#ask(true);
    } finally {
      this.saving = false;
    }
  }

  stop() {
    clearTimeout(this.#pause);
    this.#request.abort();
  }

  /**
   * Resolves to the saved sheet's id, unless a newer request has taken this one's place.
   * @param {boolean} saves whether to import the file, or only to preview it
   */
  async #ask(saves) {
    this.stop();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const [request, marks] = [{ body: this.file, signal }, JSON.stringify(this.marks)];
    [this.busy, this.done] = [true, null];
    redraw();
    try {
      const lines = saves
        ? askForLines("/api/sheets/import", { ...request, query: { marks, progress: true } })
        : askForLines("/api/sheets/preview", { ...request, query: { marks } });
      for await (const line of lines) {
        signal.throwIfAborted();
        if ("refusal" in line) throw new ApiError(422, line.refusal);
        if ("id" in line) return line.id;
        if ("preview" in line) this.preview = line.preview;
        else this.done = line.done;
        redraw();
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.busy = false;
    }
  }
}

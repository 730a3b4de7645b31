// A chosen file, the user's marks on it, and how it reads with them.

import { linesOf, Refusal, send } from "../../core/api.js";
import { redraw } from "../../core/render.js";

/** @import { Preview, Strip } from "../../types.d.ts" */

const TYPING_PAUSE_MS = 300;

export class MarkedFile {
  /** @type {Record<"rows" | "columns" | "names", Record<number, string>>} */
  marks = { rows: {}, columns: {}, names: {} };
  /** @type {Preview | null} */
  preview = null;
  /** Why the file could not be opened at all. @type {Refusal | null} */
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
    const isAcross = (/** @type {Strip} */ strip) => strip.role === role;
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
      await this.#ask("preview");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error;
    }
    redraw();
  }

  /** @returns {Promise<string | undefined>} the new sheet's id, unless it was stopped */
  async save() {
    this.saving = true;
    try {
      return (await this.#ask("import", { progress: "true" }))?.id;
    } finally {
      this.saving = false;
    }
  }

  stop() {
    clearTimeout(this.#pause);
    this.#request.abort();
  }

  /**
   * The last line of the answer, or nothing if a newer request has taken this one's place.
   * @param {string} route
   * @param {Record<string, string>} [options]
   */
  async #ask(route, options) {
    this.stop();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const query = new URLSearchParams({ ...options, marks: JSON.stringify(this.marks) });
    [this.busy, this.done] = [true, null];
    redraw();
    try {
      const answer = await send("POST", `api/sheets/${route}?${query}`, {
        body: this.file,
        signal,
      });
      let line;
      for await (const text of linesOf(answer)) {
        signal.throwIfAborted();
        line = JSON.parse(text);
        if (line.refusal) throw new Refusal(422, line.refusal);
        this.preview = line.preview ?? this.preview;
        this.done = line.done ?? this.done;
        redraw();
      }
      return signal.aborted ? undefined : line;
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.busy = false;
    }
  }
}

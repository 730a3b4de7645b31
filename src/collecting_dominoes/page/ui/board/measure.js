// Keeps the board's layout in step with the box that it has been given.

import { redraw } from "../../core/render.js";
import { layOut } from "./layout.js";

/** @import { Layout, Needs } from "./layout.js" */

class BoardBox {
  /** A guess, until a board has been drawn. */
  #size = { width: innerWidth, height: innerHeight, rem: 19 };
  /** The search for a layout is too slow for every redraw. @type {{ needs: string, layout: Layout } | null} */
  #cached = null;
  /** @type {HTMLElement | null} */
  #board = null;
  #resizes = new ResizeObserver(() => this.#board && this.watch(this.#board));

  /** @param {Omit<Needs, "width" | "height" | "rem">} contents */
  layoutFor(contents) {
    const all = { ...this.#size, ...contents };
    const needs = JSON.stringify(all);
    if (this.#cached?.needs !== needs) this.#cached = { needs, layout: layOut(all) };
    return this.#cached.layout;
  }

  /** @param {HTMLElement} board */
  watch(board) {
    if (board !== this.#board) {
      this.#resizes.disconnect();
      this.#resizes.observe(board);
      this.#board = board;
    }
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const size = { width: board.offsetWidth, height: board.offsetHeight, rem };
    if (!size.width || JSON.stringify(size) === JSON.stringify(this.#size)) return;
    this.#size = size;
    redraw();
  }
}

/** One board shows at a time. */
export const boardBox = new BoardBox();

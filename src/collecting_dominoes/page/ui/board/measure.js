// Keeps the board's layout in step with the box that it has been given.

import { redraw } from "../../core/render.js";
import { layOut } from "./layout.js";

/** @import { Layout, Needs } from "./layout.js" */

/** A guess, until a board has been drawn. One board shows at a time. */
let room = { width: innerWidth, height: innerHeight, rem: 19 };
/** @type {{ needs: string, layout: Layout } | undefined} */
let last;
/** @type {HTMLElement | undefined} */
let watched;

const resizes = new ResizeObserver(() => watched && measure(watched));

/** @param {Omit<Needs, keyof typeof room>} contents */
export function layoutFor(contents) {
  const needs = JSON.stringify([room, contents]);
  if (last?.needs !== needs) last = { needs, layout: layOut({ ...room, ...contents }) };
  return last.layout;
}

/** @param {HTMLElement} board */
export function measure(board) {
  if (board !== watched) {
    resizes.disconnect();
    resizes.observe(board);
    watched = board;
  }
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const now = { width: board.offsetWidth, height: board.offsetHeight, rem };
  if (!now.width || JSON.stringify(now) === JSON.stringify(room)) return;
  room = now;
  redraw();
}

// A sum as counters: in a row beside each tile, or on ten-frames.

import { h } from "../core/dom.js";
import { drawTile } from "../ui/tile.js";

/** @import { Sum } from "../types.d.ts" */

/** @type {<T>(length: number, make: (at: number) => T) => T[]} */
const times = (length, make) => Array.from({ length }, (_, at) => make(at));

/**
 * @param {Sum} sum
 * @param {number | null} taps how far the child has counted along, if they do
 */
export const drawCounters = (sum, taps) =>
  sum.skill === "multiplying" ? rows(sum, taps) : tenFrames(sum, taps);

/** @type {(sum: Sum, taps: number | null) => import("../core/dom.js").Child} */
function rows({ tiles, suit, terms: [, each], counts }, taps) {
  const row = (/** @type {string} */ tile, /** @type {number} */ at) =>
    h(
      "span.counter-row",
      { class: [at === taps && "next", taps !== null && at >= taps && "uncounted"] },
      drawTile(tile, { flat: true, suit: suit ?? undefined }),
      times(each, (place) => h("i.counter", { style: { "--at": place + 2 * at } })),
      taps !== null && h("b", {}, at < taps && counts[at]),
    );
  const style = { "--across": each * 1.12 + 4.6, "--down": tiles.length * 1.55 };
  return h("span.counter-rows", { style, kind: String(tiles) }, tiles.map(row));
}

/** @type {(sum: Sum, taps: number | null) => import("../core/dom.js").Child} */
function tenFrames({ terms: [start], answer, counts }, taps) {
  const most = Math.max(start, answer);
  const reached = taps === null ? answer : [start, ...counts][taps];

  /** @param {number} at */
  function look(at) {
    if (at >= most) return "empty";
    if (at >= start) return ["added", at >= reached && "uncounted"];
    return at >= answer && (at >= reached ? "taken" : "going");
  }

  const count = Math.ceil(most / 10);
  const columns = Math.ceil(Math.sqrt(count / 1.5));
  const frame = (/** @type {number} */ number) =>
    h(
      "span.ten-frame",
      {},
      times(10, (place) => h("i.counter", { class: look(10 * number + place) })),
    );
  const style = {
    "--columns": columns,
    "--across": columns * 6.5,
    "--down": Math.ceil(count / columns) * 3 + (taps === null ? 0 : 1.6),
  };
  return h("span.ten-frames", { style }, times(count, frame), taps !== null && h("b", {}, reached));
}

// Tiles, drawn from the sprites in the document.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";

/** @import { Child, Props } from "../core/dom.js" */

/** @param {string} tile such as "6-4" */
export const endsOf = (tile) => tile.split("-").map(Number);

/**
 * A tile in words. A screen reader would take "6-4" for a sum or a date.
 * @param {string} tile
 */
export function tileName(tile) {
  const [one, other] = endsOf(tile).map((end) => say(`end.${end}`));
  return one === other ? say("tile.double", { one }) : say("tile.ends", { one, other });
}

/**
 * @typedef {object} Lie
 * @property {boolean} [flat] lying on its side
 * @property {number} [suit] the end to put first
 * @property {string} [id] its name from one redraw to the next, if it should be seen to move
 * @property {string} [from] the `id` of what it flies from when it first appears
 * @property {Child} [controls] buttons that lie over it
 * @property {Props} [props]
 */

/**
 * @param {string | null} tile null for one that is face down
 * @param {Lie} [lie]
 */
export function drawTile(tile, { flat, suit, id, from, controls, props } = {}) {
  const ends = tile ? endsOf(tile) : [];
  const reversed = ends[0] !== suit && ends[1] === suit;
  const [first, second] = reversed ? ends.reverse() : ends;
  const shape = flat ? "flat" : "upright";
  const name = tile && !controls ? { role: "img", "aria-label": tileName(tile) } : null;
  return h(
    "span.tile",
    {
      key: id,
      "data-tile": tile,
      "data-fly": id,
      "data-from": from,
      "data-turn": (flat ? -90 : 0) + (reversed ? 180 : 0),
      ...props,
      class: [shape, props?.class],
    },
    h(
      "svg",
      { viewBox: flat ? "0 0 100 50" : "0 0 50 100", ...(name ?? { "aria-hidden": true }) },
      h("use", { href: `#${tile ? "face" : "back"}-${shape}` }),
      tile && h("use", { href: `#end-${first}` }),
      tile && h("use", { href: `#end-${second}`, x: flat ? 50 : 0, y: flat ? 0 : 49 }),
    ),
    controls,
  );
}

/**
 * One end alone, as the sign of a suit.
 * @param {number} suit
 */
export const suitSign = (suit) =>
  h(
    "svg.suit-sign",
    { viewBox: "0 -1 50 50", "aria-hidden": true },
    h("use", { href: `#end-${suit}` }),
  );

// A tile that can be moved, and what is heard when it is: by tap, drag, key or hint.

import { about } from "../../core/about.js";
import { announce } from "../../core/announce.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { play } from "../../core/sound.js";
import { drawTile, endsOf, tileName } from "../tile.js";

/** @import { Props } from "../../core/dom.js" */
/** @import { Hand } from "./hand-lanes.js" */

/** The sizes at which a group is cheered. @type {Record<number, Parameters<typeof play>[0]>} */
export const CHEERS = { 3: "three", 5: "five", 7: "seven" };

/**
 * @param {Hand} hand
 * @param {string} tile
 * @param {number | null} suit null puts it back with the unmatched
 */
export function moveTile({ lanes, grouping }, tile, suit) {
  if (suit === lanes.suitOf(tile)) return;
  lanes.move(tile, suit);
  if (suit === null) {
    play("tap");
    return announce(say("sort.moved_out", { tile: tileName(tile) }));
  }
  const count = lanes.laid[suit].length;
  play(CHEERS[count] ?? "settle");
  const moved = say("sort.moved", { tile: tileName(tile), suit: say(`suit.${suit}`), count });
  const worth = grouping && about.points[count];
  announce(worth ? `${moved} ${say("sort.worth", { worth })}` : moved);
}

/**
 * Each end is a button that sends the tile to that end's lane, or out of it again.
 * @param {Hand} hand
 * @param {string} tile
 * @param {{ lane?: number, props?: Props }} [where]
 */
export function movableTile(hand, tile, { lane, props } = {}) {
  const ends = [...new Set(endsOf(tile))];
  const first = lane ?? ends[0];
  const controls = (first === ends[0] ? ends : ends.toReversed()).map((suit) =>
    h("button.half", {
      key: `half:${tile}:${suit}`,
      type: "button",
      "aria-label": say("sort.half", { tile: tileName(tile), suit: say(`suit.${suit}`) }),
      "aria-pressed": suit === lane,
      "aria-keyshortcuts": suit === lane ? "Backspace" : suit,
      "data-suit": suit,
      onclick: () => moveTile(hand, tile, suit === lane ? null : suit),
    }),
  );
  return drawTile(tile, { id: tile, suit: first, controls, props });
}

/**
 * The tile that an event happened on, if any.
 * @param {Event} event
 */
export function tileAt({ target }) {
  const element = target instanceof Element && target.closest("[data-tile]");
  return element instanceof HTMLElement ? { element, tile: element.dataset.tile ?? "" } : null;
}

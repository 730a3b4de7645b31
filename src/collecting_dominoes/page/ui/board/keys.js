// The keyboard: a digit sends a tile to that lane, Backspace takes it out, and arrows go between tiles.

import { announce } from "../../core/announce.js";
import { say } from "../../core/messages.js";
import { shake } from "../../core/motion.js";
import { endsOf, tileName } from "../tile.js";
import { moveTile, tileAt } from "./moves.js";

/** @import { Hand } from "./hand-lanes.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {KeyboardEvent} event
 * @param {Hand} hand
 */
export function pressKey(event, hand) {
  const { key } = event;
  const board = /** @type {HTMLElement} */ (event.currentTarget);
  const focused = tileAt(event);
  if (!focused || event.ctrlKey || event.metaKey || event.altKey) return;
  const { element, tile } = focused;
  if (key in ARROWS) {
    const all = [...board.querySelectorAll("[data-tile]")];
    all[all.indexOf(element) + ARROWS[key]]?.querySelector("button")?.focus();
  } else if (key === "Backspace" || key === "Delete") {
    moveTile(hand, tile, null);
  } else if (!/^[0-6]$/.test(key) || event.repeat) {
    return;
  } else if (endsOf(tile).includes(Number(key))) {
    moveTile(hand, tile, Number(key));
    focusAfter(tile, hand, board);
  } else {
    shake(element);
    announce(say("sort.wrong_lane", { tile: tileName(tile), suit: say(`suit.${key}`) }));
  }
  event.preventDefault();
}

/**
 * Go on to the next unmatched tile, and after the last of them to the main button.
 * @param {string} tile
 * @param {Hand} hand
 * @param {HTMLElement} board
 */
function focusAfter(tile, { tiles, lanes }, board) {
  const [next] = lanes.looseIn(tiles.slice(tiles.indexOf(tile) + 1));
  const target = board.querySelector(
    next ? `[data-tile="${next}"] button` : ".board-foot > button",
  );
  if (target instanceof HTMLElement) target.focus();
}

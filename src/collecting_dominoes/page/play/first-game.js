// In a player's first game, the guide hand shows one draw, one keep and one group.

import { player } from "../players/store.js";
import { showMove, showTileMove } from "../ui/guide-hand.js";
import { endsOf } from "../ui/tile.js";

/** @import { Hand } from "../ui/board/hand-lanes.js" */
/** @import { View } from "../types.d.ts" */

/** The hand stops at a group of this size. The rest is the player's to find. */
const LARGEST_SHOWN = 3;

/**
 * @param {View} view
 * @param {Hand} hand
 * @returns {import("../core/dom.js").Props | undefined} for the prompt
 */
export function guideNewPlayer(view, hand) {
  if (player().choices.taught || view.is_lesson) return;
  if (view.phase === "grouping") return showGrouping(hand);
  const decided = view.events.some(
    ({ kind, seat }) => seat === view.seat && (kind === "keep" || kind === "discard"),
  );
  const action = view.legal_actions.find((each) => each === "draw" || each === "keep");
  if (action && !decided) return showMove({ from: `[data-action="${action}"]` });
}

/** @param {Hand} hand */
function showGrouping(hand) {
  const move = firstGroupMove(hand);
  if (move) return showTileMove(move.tile, move.suit);
  if (hand.couldJoin === 0) return showMove({ from: "[data-done]" });
}

/**
 * It goes on with the lane that the player has begun, or else takes the first match in the hand.
 * What would score best is never asked.
 * @param {Hand} hand
 */
function firstGroupMove({ tiles, lanes }) {
  const loose = lanes.looseIn(tiles);
  const laid = (/** @type {number} */ suit) => lanes.laid[suit]?.length ?? 0;
  const fitting = (/** @type {number} */ suit) => loose.filter((t) => endsOf(t).includes(suit));
  const begun = Object.keys(lanes.laid).map(Number);
  const isMade = (/** @type {number} */ suit) =>
    laid(suit) >= LARGEST_SHOWN || (laid(suit) > 1 && !fitting(suit).length);
  if (begun.some(isMade)) return null;
  const suit = [...begun, ...loose.flatMap(endsOf)].find(
    (each) => laid(each) + fitting(each).length > 1,
  );
  return suit === undefined ? null : { tile: fitting(suit)[0], suit };
}

// A player's first game teaches itself: the hand shows a draw, a keep and a group, and then leaves.

import { choose, player } from "../players/store.js";
import { showMove, showTileMove } from "../ui/guide-hand.js";
import { endsOf } from "../ui/tile.js";

/** @import { Hand } from "../ui/board/hand-lanes.js" */
/** @import { View } from "../types.d.ts" */

/** The hand stops at a group of this size. The rest is the player's to find. */
const LARGEST_SHOWN = 3;

/** The games in which a new player has had a move to make. @type {Set<string>} */
const teaching = new Set();

/**
 * Called while the play or the grouping is being drawn.
 * @param {View} view
 * @param {Hand | null} hand a watcher has none
 */
export function guideNewPlayer(view, hand) {
  if (!hand || player().choices.taught) return;
  teaching.add(view.id);
  if (view.is_lesson) return;
  if (view.phase === "grouping") return showGrouping(hand);
  const decided = view.events.some(
    ({ kind, seat }) => seat === view.seat && (kind === "keep" || kind === "discard"),
  );
  const action = view.legal_actions.find((each) => each === "draw" || each === "keep");
  if (action && !decided) showMove({ from: `[data-action="${action}"]` });
}

/** @param {View} view one with results */
export function dismissGuide({ id }) {
  // If this cannot be saved, the hand only comes once more.
  if (teaching.delete(id)) choose({ taught: "yes" }).catch(() => {});
}

/** @param {Hand} hand */
function showGrouping(hand) {
  const move = firstGroupMove(hand);
  if (move) showTileMove(move.tile, move.suit);
  else if (hand.couldJoin === 0) showMove({ from: "[data-done]" });
}

/**
 * It goes on with the lane that the player has begun, or else takes the first match in the hand.
 * What would score best is never asked.
 * @param {Hand} hand
 */
function firstGroupMove({ tiles, trays }) {
  const loose = trays.looseIn(tiles);
  const laid = (/** @type {number} */ suit) => trays.laid[suit]?.length ?? 0;
  const fitting = (/** @type {number} */ suit) => loose.filter((t) => endsOf(t).includes(suit));
  const begun = Object.keys(trays.laid).map(Number);
  const isMade = (/** @type {number} */ suit) =>
    laid(suit) >= LARGEST_SHOWN || (laid(suit) > 1 && !fitting(suit).length);
  if (begun.some(isMade)) return null;
  const suit = [...begun, ...loose.flatMap(endsOf)].find(
    (each) => laid(each) + fitting(each).length > 1,
  );
  return suit === undefined ? null : { tile: fitting(suit)[0], suit };
}

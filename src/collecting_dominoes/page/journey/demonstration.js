// A land's idea, shown by the moving hand one move at a time. The child makes each move.

import { showMove, showTileMove } from "../ui/guide-hand.js";

/**
 * @param {import("../types.d.ts").ShownMove[]} moves towards a best answer
 * @param {number} best
 * @returns {(hand: import("../ui/board/hand-lanes.js").Hand) => void} to be called at each drawing
 */
export const demonstrate =
  (moves, best) =>
  ({ trays, grouping }) => {
    const move = moves.find(({ tile, suit }) => !trays.laid[suit]?.includes(tile));
    if (grouping?.score === best) showMove({ from: "[data-done]" });
    else if (move) showTileMove(move.tile, move.suit);
  };

// The grouping board, over the screen on which a hand was picked.

import { say } from "../../core/messages.js";
import { frame } from "../../frame/bar.js";
import { doneButton } from "../../ui/board/done-button.js";
import { groupingBoard } from "../../ui/board/draw.js";
import { button } from "../../ui/button.js";
import { promptLine } from "../../ui/prompt.js";

/**
 * @param {import("../../core/overlay.js").Overlay} board
 * @param {import("./picked-hand.js").PickedHand} hand
 * @param {{ title: string, prompt: string, finish: () => unknown }} parts
 */
export function drawBoard(board, { scored, awaitsAdding }, { title, prompt, finish }) {
  const hand = { ...scored, grouping: awaitsAdding ? null : scored.grouping };
  const tools = button("back", say("real.to_tiles"), () => board.close(), { look: "round quiet" });
  return frame(
    { name: "real-board", title, tools, fills: true },
    groupingBoard(hand, { prompt: promptLine(prompt), action: doneButton(hand, finish) }),
  );
}

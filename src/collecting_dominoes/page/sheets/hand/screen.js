// The screen that scores one hand of real tiles.

import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { Overlay } from "../../core/overlay.js";
import { stored } from "../../core/storage.js";
import { frame } from "../../frame/bar.js";
import { rememberedHand } from "../../ui/board/standalone-hand.js";
import { button } from "../../ui/button.js";
import { photoButton } from "../photo/dialog.js";
import { scoringChoice } from "../scoring-choice.js";
import { drawBoard } from "./board.js";
import { PickedHand } from "./picked-hand.js";
import { typingLine, wholeSet } from "./picker.js";
import { drawScore } from "./score.js";

/** @import { Scoring } from "../scoring-choice.js" */

export function tilesScreen() {
  /** @type {Overlay} */
  const board = new Overlay(() => stored.realBoard.write({ isOpen: board.isOpen }));
  const hand = new PickedHand(
    rememberedHand(stored.realTiles),
    () => board.isOpen || scoring === "own",
  );
  // An earlier release stored no choice, and a hand that was grouped there still shows its groups.
  /** @type {Scoring} */
  let scoring = stored.realScoring.read().scoring ?? (hand.lanes.hasBegun ? "own" : "best");
  setScoring(scoring);
  if (stored.realBoard.read().isOpen) board.open();

  /** @param {Scoring} chosen */
  function setScoring(chosen) {
    scoring = chosen;
    stored.realScoring.write({ scoring });
  }

  const openBoard = async () => (await hand.check()) && board.open();
  const finish = () => (hand.awaitsAdding ? hand.addUp() : board.close());
  const addUp = async () => (await hand.check()) && hand.addUp();

  function draw() {
    const title = say("start.real_tiles");
    if (board.isOpen) return drawBoard(board, hand, { title, prompt: say("sort.how"), finish });
    const { tiles, awaitsAdding } = hand;
    const isGrouped = tiles.length > 0 && (scoring === "best" || hand.lanes.hasBegun);
    const grouping = isGrouped ? hand.grouping : null;
    const total = awaitsAdding ? null : (grouping?.score ?? null);
    return frame(
      { name: "picking", title, fills: true },
      h(
        "div.picker",
        {},
        h("div.picker-top", {}, scoringChoice(scoring, setScoring)),
        wholeSet(hand),
        drawScore(say(`real.${scoring}`), say("real.tap"), { tiles, grouping, total }),
        typingLine(hand, () => hand.check(), photoButton(hand)),
        h(
          "div.picker-actions",
          {},
          button("lanes", say("real.group"), openBoard, {
            look: hand.typed ? (isGrouped ? "" : "gold") : "quiet",
            off: !hand.typed,
          }),
          isGrouped && awaitsAdding
            ? button("plus", say("counting.begin"), addUp, { look: "gold main" })
            : button("list", say("sheets"), "#/sheets", { look: "quiet main" }),
        ),
      ),
    );
  }

  return { draw, leave: () => board.close() };
}

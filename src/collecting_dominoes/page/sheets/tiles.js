// Scoring one hand of real tiles.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { Overlay } from "../core/overlay.js";
import { recall, remember, tabMemory } from "../core/storage.js";
import { frame } from "../frame/bar.js";
import { rememberedHand } from "../ui/board/standalone-hand.js";
import { button } from "../ui/button.js";
import { drawAnswer } from "./answer.js";
import { drawBoard } from "./board.js";
import { RealHand } from "./hand.js";
import { typingLine, wholeSet } from "./picker.js";
import { scoringChoice } from "./scoring.js";

/** @import { Scoring } from "./scoring.js" */

export function tilesScreen() {
  const hand = new RealHand(rememberedHand("real-tiles"));
  const { trays } = hand.loose;
  // An earlier release did not ask, and a hand that was grouped there still shows its groups.
  /** @type {{ scoring: Scoring }} */
  const told = recall("real-scoring", { scoring: trays.hasBegun ? "own" : "best" });
  tell(told.scoring);
  const board = new Overlay();
  if (tabMemory.recall("real-board", { isOpen: false }).isOpen) board.open();
  const rememberBoard = (/** @type {boolean} */ isOpen) =>
    tabMemory.remember("real-board", { isOpen });

  /** @param {Scoring} scoring */
  function tell(scoring) {
    told.scoring = scoring;
    remember("real-scoring", told);
  }

  const openBoard = async () => (await hand.read()) && board.open();
  const finish = () => (hand.awaitsAdding ? hand.addUp() : board.close());
  const addUp = async () => (await hand.read()) && hand.addUp();

  function picking() {
    const { tiles, awaitsAdding } = hand;
    const isGrouped = tiles.length > 0 && (!hand.isOwn || trays.hasBegun);
    const grouping = isGrouped ? hand.grouping : null;
    const total = awaitsAdding ? null : (grouping?.score ?? null);
    const heading = say(`real.${told.scoring}`);
    return h(
      "div.picker",
      {},
      h("div.picker-top", {}, scoringChoice(told.scoring, tell)),
      wholeSet(hand),
      drawAnswer({ heading, prompt: say("real.tap"), tiles, grouping, total }),
      typingLine(hand, () => hand.read()),
      h(
        "div.picker-actions",
        {},
        button("trays", say("real.group"), openBoard, {
          look: hand.typed ? (isGrouped ? "" : "gold") : "quiet",
          off: !hand.typed,
        }),
        isGrouped && awaitsAdding
          ? button("plus", say("adding.begin"), addUp, { look: "gold main" })
          : button("list", say("sheets"), "#/sheets", { look: "quiet main" }),
      ),
    );
  }

  function draw() {
    hand.isOwn = board.isOpen || told.scoring === "own";
    rememberBoard(board.isOpen);
    const title = say("start.real_tiles");
    return board.isOpen
      ? drawBoard(board, hand, { title, prompt: say("sort.how"), finish })
      : frame({ name: "real picking", title, fills: true }, picking());
  }

  return { draw, leave: () => rememberBoard(false) };
}

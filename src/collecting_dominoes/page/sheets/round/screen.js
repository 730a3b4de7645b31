// The screen on which a round is entered: a player's tiles, Next, and so on round the table.

import { h } from "../../core/dom.js";
import { formatNumber, say } from "../../core/messages.js";
import { frame } from "../../frame/bar.js";
import { button } from "../../ui/button.js";
import { shortName } from "../../ui/short-name.js";
import { drawTile } from "../../ui/tile.js";
import { drawBoard } from "../hand/board.js";
import { typingLine, wholeSet } from "../hand/picker.js";
import { drawScore } from "../hand/score.js";
import { photoButton } from "../photo/dialog.js";
import { numberPad, pointsKeyboard, pointsLine } from "./number-pad.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { SheetEditor } from "../editor.js" */
/** @import { Draft } from "./draft.js" */

/** @type {(editor: SheetEditor, draft: Draft) => Child} */
export function drawRound(editor, draft) {
  const { entry, number: round } = draft;
  const { hand, state } = entry;
  const names = editor.sheet.players;
  const name = names[draft.state.player];
  const title = say("sheet.cell", { name, round });
  if (editor.board.isOpen) {
    const finish = () => editor.finishGrouping(draft);
    return drawBoard(editor.board, hand, {
      title,
      prompt: say("real.group_for", { name }),
      finish,
    });
  }
  const look = "round quiet";
  const tools = [
    button("back", say("sheet.to_sheet"), () => editor.roundScreen.close(), { look }),
    draft.isOnSheet &&
      button("bin", say("sheet.delete_round", { round }), () => editor.delete(draft), { look }),
  ];
  const next = () => editor.next(draft);
  const isLast = draft.nextPlayer === undefined && !entry.needsGrouping;
  const heldBy = new Map(draft.holders.map(([tile, at]) => [tile, names[at]]));
  const prompt = say(state.onPad ? "real.points_for" : "real.tap_for", { name, round });
  return frame(
    { name: "picking", title, tools, fills: true },
    h(
      "div.picker",
      { onkeydown: state.onPad && pointsKeyboard(entry) },
      playerTabs(draft, names),
      state.onPad ? numberPad(entry) : wholeSet(hand, heldBy),
      drawScore(shortName(name, names), prompt, entry),
      state.onPad
        ? pointsLine(entry, next, padSwitch(draft))
        : typingLine(hand, next, [padSwitch(draft), photoButton(hand, heldBy)]),
      h(
        "div.picker-actions",
        {},
        !state.onPad && shortcut(editor, draft),
        isLast
          ? button("done", say("save"), next, { look: "gold main" })
          : button("forward", say("next"), next, { look: "gold main" }),
      ),
    ),
  );
}

/** @type {(draft: Draft, names: string[]) => Child} */
function playerTabs(draft, names) {
  const tabs = draft.entries.map(({ total, isEmpty }, at) => {
    const name = names[at];
    const props = {
      type: "button",
      "aria-label": total === null ? name : `${name}: ${say("points", { count: total })}`,
      "aria-current": at === draft.state.player,
      onclick: () => draft.turnTo(at),
    };
    const score = total === null ? (isEmpty ? "·" : "?") : formatNumber(total);
    return h("button.player-tab", props, shortName(name, names), h("strong", {}, score));
  });
  return h("div.picker-top", { role: "group", "aria-label": say("players") }, tabs);
}

/** @param {Draft} draft */
function padSwitch({ entry }) {
  const { onPad } = entry.state;
  const word = say(onPad ? "sheet.by_tiles" : "sheet.by_points");
  const onclick = () => entry.update({ onPad: !onPad });
  const props = { kind: word, type: "button", title: word, "aria-label": word, onclick };
  return h("button.button.quiet.other-way", props, onPad ? drawTile("5-3") : "123");
}

/** @type {(editor: SheetEditor, draft: Draft) => Child} */
function shortcut({ board }, { entry, remainingTiles }) {
  const { hand, tiles } = entry;
  const regroup = async () => (await entry.check()) && board.open();
  if (hand.isOwnGrouping() && tiles.length && !entry.needsGrouping) {
    return button("lanes", say("real.group"), regroup, { look: "quiet" });
  }
  if (!remainingTiles.length) return null;
  return remainingTiles.length > tiles.length
    ? button("plus", say("real.rest"), () => hand.hold(remainingTiles))
    : h("p.soft", { role: "status" }, say("real.drop_dead"));
}

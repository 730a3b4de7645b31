// What a score sheet says of a round that is not saved, and of one that was deleted.

import { h } from "../core/dom.js";
import { formatNumber, say } from "../core/messages.js";
import { button } from "../ui/button.js";
import { rowOf } from "./round/draft.js";

/** @import { SheetEditor } from "./editor.js" */
/** @import { Draft } from "./round/draft.js" */

/** @param {SheetEditor} editor */
export function unsavedNotice(editor) {
  const { unsaved: draft, sheet, isRefused } = editor;
  if (!draft) return null;
  /** @param {(number | null | undefined)[]} points undefined for a player who is left out */
  const listed = (points) =>
    points
      .flatMap((each, at) =>
        each === undefined
          ? []
          : `${sheet.players[at]}\u00a0${each === null ? "?" : formatNumber(each)}`,
      )
      .join(", ");
  const tapped = listed(draft.entries.map(({ change, total }) => (change ? total : undefined)));
  const written = isRefused && listed(rowOf(sheet, draft.number).map((cell) => cell?.points));
  return h(
    "div.aside-card",
    {},
    isRefused && h("p", { role: "alert" }, h("strong", {}, say("sheet.moved_on"))),
    written && h("p", {}, `${say("round")} ${draft.number}: ${written}`),
    h("p", {}, `${say("sheet.unsaved", { round: draft.number })}: ${tapped}`),
    h(
      "div.row",
      {},
      isRefused && waysToSave(editor, draft),
      button("pencil", say("sheet.carry_on"), () => editor.edit(draft.state), {
        look: isRefused ? "quiet" : "gold",
      }),
      button("bin", say("sheet.throw_away"), () => editor.throwAway(), { look: "quiet" }),
    ),
  );
}

/** @type {(editor: SheetEditor, draft: Draft) => import("../core/dom.js").Child} */
function waysToSave(editor, { number, changedCells, allCells }) {
  const next = editor.sheet.round_count + 1;
  const asNext = () => editor.saveAs(next, allCells);
  const over = () => editor.saveAs(number, changedCells);
  return [
    button("plus", say("sheet.save_as", { round: next }), asNext, { look: "gold" }),
    number < next && button("done", say("sheet.save_over", { round: number }), over),
  ];
}

/** @param {SheetEditor} editor */
export function deletedNotice(editor) {
  const { deleted, removed } = editor;
  const undo = removed
    ? () => editor.putBack(removed)
    : deleted && (() => editor.undelete(deleted));
  if (!undo) return null;
  const key = removed?.kind === "score" ? "sheet.rubbed_out" : "sheet.deleted";
  const notice = h(
    "p",
    { role: "status" },
    say(key, { round: removed?.round ?? deleted?.number ?? 0 }),
  );
  return h(
    "div.aside-card",
    {},
    h("div.row", {}, notice, button("undo", say("sheet.undelete"), undo)),
  );
}

// What a score sheet says of a round that is not saved, and of one that was deleted.

import { h } from "../core/dom.js";
import { figure, say } from "../core/messages.js";
import { button } from "../ui/button.js";
import { rowOf } from "./round.js";

/** @import { ScoreKeeper } from "./keeper.js" */
/** @import { Round } from "./round.js" */

/** @param {ScoreKeeper} keeper */
export function unsavedNotice(keeper) {
  const { unsaved: round, sheet, isRefused } = keeper;
  if (!round) return null;
  /** @param {(number | null | undefined)[]} points undefined for a player who is left out */
  const listed = (points) =>
    points
      .flatMap((each, at) =>
        each === undefined ? [] : `${sheet.players[at]}\u00a0${each === null ? "?" : figure(each)}`,
      )
      .join(", ");
  const tapped = listed(round.entries.map(({ change, total }) => (change ? total : undefined)));
  const written = isRefused && listed(rowOf(sheet, round.number).map((cell) => cell?.points));
  return h(
    "div.aside-card",
    {},
    isRefused && h("p", { role: "alert" }, h("strong", {}, say("sheet.moved_on"))),
    written && h("p", {}, `${say("round")} ${round.number}: ${written}`),
    h("p", {}, `${say("sheet.unsaved", { round: round.number })}: ${tapped}`),
    h(
      "div.row",
      {},
      isRefused && waysToSave(keeper, round),
      button("pencil", say("sheet.carry_on"), () => keeper.carryOn(), {
        look: isRefused ? "quiet" : "gold",
      }),
      button("bin", say("sheet.throw_away"), () => keeper.throwAway(), { look: "quiet" }),
    ),
  );
}

/**
 * @param {ScoreKeeper} keeper
 * @param {Round} round
 */
function waysToSave(keeper, { number, changes, wholeRow }) {
  const next = keeper.sheet.round_count + 1;
  const asNext = () => keeper.saveAs(next, wholeRow);
  const over = () => keeper.saveAs(number, changes);
  return [
    button("plus", say("sheet.save_as", { round: next }), asNext, { look: "gold" }),
    number < next && button("done", say("sheet.save_over", { round: number }), over),
  ];
}

/** @param {ScoreKeeper} keeper */
export function deletedNotice(keeper) {
  const { deleted } = keeper;
  if (!deleted) return null;
  return h(
    "div.aside-card",
    {},
    h(
      "div.row",
      {},
      h("p", { role: "status" }, say("sheet.deleted", { round: deleted.number })),
      button("undo", say("sheet.undelete"), () => keeper.undelete(deleted)),
    ),
  );
}

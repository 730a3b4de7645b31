// Counting a hand of real tiles, over the screen on which it was entered.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { closeDialog, showDialog } from "../core/render.js";
import { player, stepOf } from "../players/store.js";
import { Counting, sumsOf } from "./counting.js";
import { drawCounting } from "./draw.js";

/**
 * @param {import("../types.d.ts").Grouping} grouping
 * @param {() => unknown} goOn
 */
export async function countFirst(grouping, goOn) {
  const sums = await sumsOf(grouping);
  if (!sums.length) return goOn();
  const onEnd = () => {
    closeDialog();
    return goOn();
  };
  const counting = new Counting(sums, { step: stepOf(player()), maySkip: true, onEnd });
  showDialog(() => [
    h("h2.unseen", { id: "dialog-title" }, say("counting")),
    drawCounting(counting, player()),
  ]);
}

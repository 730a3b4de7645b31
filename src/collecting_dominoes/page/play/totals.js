// A game's score sheet, which can be opened while a round is played.

import { h } from "../core/dom.js";
import { formatNumber, say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { labelOf, picture } from "../ui/player.js";
import { drawSheet } from "../ui/score-table.js";

/** @import { View } from "../types.d.ts" */

/** @param {View} view */
export const roundName = ({ round, options }) => say("round.of", { round, rounds: options.rounds });

/** @param {View} view */
export const gameSheet = (view) =>
  drawSheet({
    players: view.seats.map((seat, at) => [picture(seat), h("span.unseen", {}, labelOf(view, at))]),
    rounds: view.sheet.map((scores) => scores.map(formatNumber)),
    totals: view.totals,
    leaders: view.sheet.length ? view.leaders : [],
  });

/** @param {View} view */
export function totalsButton(view) {
  const show = () =>
    showDialog(() => dialogFrame(say("sheet"), h("p.soft", {}, roundName(view)), gameSheet(view)));
  const props = { "aria-label": say("sheet"), title: say("sheet") };
  return button("list", `${view.round}/${view.options.rounds}`, show, { look: "quiet", props });
}

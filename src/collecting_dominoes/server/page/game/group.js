// The grouping: a player's own trays, and then the wait for the others.

import { h } from "../lib/dom.js";
import { listOf, say } from "../lib/messages.js";
import { button } from "../parts/button.js";
import { confirmFirst } from "../parts/dialog.js";
import { drawGrouping } from "../parts/grouping.js";
import { nameOf, picture, sayOf } from "../parts/player.js";
import { sorter, sortingTools, total } from "../parts/sorter.js";
import { seatRow } from "./seats.js";

/** @import { View } from "../lib/types.js" */
/** @import { Hand } from "../parts/sorter.js" */
/** @import { Sitting } from "./sitting.js" */

/** The sortings whose owner has been asked to look again. @type {WeakSet<object>} */
const asked = new WeakSet();

/**
 * @param {Sitting} sitting
 * @param {View} view
 */
export function groupStep(sitting, view) {
  const { hand } = sitting;
  if (!hand || view.seat === null || view.done[view.seat]) return waiting(sitting, view);
  const done = () => finish(sitting, hand);
  return h(
    "div.sorting-panel",
    {},
    h(
      "div.pinned",
      {},
      picture(view.seats[view.seat]),
      total(hand),
      button("done", say("done"), done, { look: "big gold", off: sitting.busy }),
    ),
    h("p.how", { tabindex: -1, "data-focus": "rest" }, say("group.how")),
    sorter(hand),
    h("div.row.tools", {}, sortingTools(hand)),
    view.held.length < view.seats.filter((seat) => !seat.bot).length && seatRow(view),
  );
}

/**
 * @param {Sitting} sitting
 * @param {Hand} hand
 */
async function finish(sitting, { sorting }) {
  await sorting.settled();
  if (!sitting.view?.could_match_more || asked.has(sorting)) return sitting.finishGrouping();
  asked.add(sorting);
  confirmFirst(
    {
      title: say("group.sure"),
      text: say("group.could_match_more"),
      no: say("group.look_again"),
      yes: ["done", say("done")],
    },
    () => sitting.finishGrouping(),
  );
}

/**
 * @param {Sitting} sitting
 * @param {View} view
 */
function waiting(sitting, view) {
  const names = listOf(view.seats.filter((_, seat) => !view.done[seat]).map(nameOf));
  return h(
    "div.interlude",
    {},
    seatRow(view),
    h("h2", { tabindex: -1, "data-focus": "rest" }, say("group.waiting", { names })),
    view.grouping && drawGrouping(view.grouping, { moving: true }),
    view.held
      .filter((seat) => view.done[seat])
      .map((seat) =>
        button("undo", sayOf(view, seat, "group.change"), () => sitting.groupAgain(seat), {
          off: sitting.busy,
        }),
      ),
  );
}

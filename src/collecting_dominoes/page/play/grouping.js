// The grouping: a player's own board, and then the wait for the others.

import { animal } from "../art/animal.js";
import { h } from "../core/dom.js";
import { listOf, say } from "../core/messages.js";
import { finishGrouping, groupAgain } from "../session/actions.js";
import { confirmDone, doneButton } from "../ui/board/done-button.js";
import { groupingBoard } from "../ui/board/draw.js";
import { button } from "../ui/button.js";
import { drawGrouping } from "../ui/grouping.js";
import { nameOf, picture, sayOf } from "../ui/player.js";
import { seatRow } from "./seats.js";

/** @import { View } from "../types.d.ts" */
/** @import { GameSession } from "../session/game-session.js" */
/** @import { Guidance } from "./guidance.js" */

/**
 * @param {GameSession} session
 * @param {View} view
 * @param {Guidance} guidance
 */
export function groupingStep(session, view, guidance) {
  const { hand } = session;
  if (!hand && session.connection.seat !== null) return null; // Its view is on the way.
  if (!hand || view.seat === null || view.done[view.seat]) return waiting(session, view);
  const couldJoin = () => session.latest?.could_join;
  const done = () => confirmDone(hand.lanes, couldJoin, () => finishGrouping(session));
  const othersGroup = view.held.length < view.seats.filter((seat) => !seat.bot).length;
  return [
    groupingBoard(hand, {
      owner: picture(view.seats[view.seat]),
      onlooker: view.seats.map((seat) => seat.bot && animal(seat, "thinking")),
      action: doneButton(hand, done, session.busy),
      prompt: guidance.line(view, say("group.how")),
    }),
    othersGroup && h("div.others-grouping", {}, seatRow(view)),
  ];
}

/**
 * @param {GameSession} session
 * @param {View} view
 */
function waiting(session, view) {
  const counted = session.hand?.grouping ? Infinity : 0;
  const names = listOf(view.seats.filter((_, seat) => !view.done[seat]).map(nameOf));
  return h(
    "div.interlude",
    {},
    seatRow(view),
    h("h2.plate", { tabindex: -1, "data-focus": "rest" }, say("group.waiting", { names })),
    view.grouping && h("div.on-felt", {}, drawGrouping(view.grouping, { moving: true, counted })),
    view.held
      .filter((seat) => view.done[seat])
      .map((seat) =>
        button("undo", sayOf(view, seat, "group.change"), () => groupAgain(session, seat), {
          off: session.busy,
        }),
      ),
  );
}

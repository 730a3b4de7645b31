// The cover that hides a hand while one screen is passed round.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { button, MAIN } from "../ui/button.js";
import { nameOf, picture } from "../ui/player.js";
import { seatRow } from "./seats.js";

/** @import { View } from "../types.d.ts" */
/** @import { GameSession } from "../session/game-session.js" */

/**
 * @param {GameSession} session
 * @param {View} view
 * @param {number} seat
 */
export function cover(session, view, seat) {
  const name = nameOf(view.seats[seat]);
  const uncover = () => session.uncover();
  return h(
    "div.interlude.cover",
    { kind: seat },
    seatRow(view),
    h("div.portrait", { onclick: uncover }, picture(view.seats[seat])),
    h("h2", {}, say("cover.pass", { name })),
    button("eye", say("cover.lift", { name }), uncover, MAIN),
  );
}

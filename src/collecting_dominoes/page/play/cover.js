// The cover that hides a hand while one screen is passed round. Its owner slides it away.

import { animal } from "../art/animal.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { showMove } from "../ui/guide-hand.js";
import { nameOf, picture } from "../ui/player.js";
import { seatRow } from "./seats.js";
import { slideButton } from "./slide-button.js";

/** @import { View } from "../types.d.ts" */
/** @import { GameSession } from "../session/game-session.js" */

/**
 * @param {GameSession} session
 * @param {View} view
 * @param {number} seat
 */
export function cover(session, view, seat) {
  const name = nameOf(view.seats[seat]);
  return h(
    "div.interlude.cover",
    { kind: seat, ...showMove({ from: ".slide .knob", to: ".slide .goal" }) },
    seatRow(view),
    h("div.next-player", {}, animal(view.seats[seat], "waving")),
    // The focus waits here, so that Enter pressed again and again lifts nothing either.
    h("h2.plate", { tabindex: -1, "data-focus": "next" }, say("cover.pass", { name })),
    slideButton(picture(view.seats[seat]), say("cover.lift", { name }), () => session.uncover()),
  );
}

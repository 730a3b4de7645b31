// The players across the table: whose turn it is, and how many tiles each holds.

import { animal } from "../art/animal.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { moodOf } from "../session/reactions.js";
import { icon } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { labelOf, nameOf } from "../ui/player.js";
import { shortName } from "../ui/short-name.js";
import { drawTile } from "../ui/tile.js";

/** @import { View } from "../types.d.ts" */

/**
 * @param {View} view
 * @param {number | null} [near] a seat on this side of the table, which only a screen reader finds here
 */
export const seatRow = (view, near = null) =>
  h(
    "ul.seats",
    { "aria-label": say("players"), class: view.seats.length > (near === null ? 2 : 3) && "many" },
    view.seats.map((_, seat) => drawSeat(view, seat, seat === near)),
  );

/**
 * @param {View} view
 * @param {number} seat
 * @param {boolean} isNear
 */
function drawSeat(view, seat, isNear) {
  const moving = seat === view.to_move;
  const names = view.seats.map((_, other) => labelOf(view, other));
  const shown =
    view.phase === "play" && view.seat !== null && seat !== view.seat
      ? view.hands?.[seat]
      : undefined;
  return h(
    "li.seat",
    {
      class: [moving && "moving", view.away.includes(seat) && "away", isNear && "unseen"],
      style: { "--at": seat },
      "aria-current": moving || null,
    },
    !isNear && animal(view.seats[seat], moodOf(view, seat)),
    h("span.name-card", {}, shortName(labelOf(view, seat), names)),
    view.lent.includes(seat) && computerSign(say("host.lent")),
    view.stood_in_for.includes(seat) &&
      computerSign(say("own_bot.stood_in", { name: nameOf(view.seats[seat]) })),
    view.phase === "grouping" ? readiness(view.done[seat]) : handSize(view, seat),
    shown &&
      h(
        "button.peek",
        {
          type: "button",
          "aria-label": say("hand.of", { name: nameOf(view.seats[seat]) }),
          onclick: () => showHand(view, seat, shown),
        },
        icon("eye"),
      ),
  );
}

/** @param {string} meaning */
const computerSign = (meaning) =>
  h("span.lent", { role: "img", "aria-label": meaning, title: meaning }, icon("computer"));

/** @param {boolean} done */
const readiness = (done) =>
  h(
    "span.holding",
    { class: done && "ready", role: "img", "aria-label": say(done ? "group.ready" : "group.busy") },
    icon(done ? "done" : "lanes"),
  );

/**
 * @param {View} view
 * @param {number} seat
 */
function handSize(view, seat) {
  const count = view.hand_sizes[seat];
  const last = view.events.at(-1);
  const arrives = seat !== view.seat && !view.hands && last?.seat === seat;
  return h(
    "span.holding",
    { role: "img", "aria-label": say("tiles", { count }) },
    drawTile(null, { id: `held:${seat}:${count}`, from: arrives ? (last.tile ?? "drawn") : "" }),
    count,
  );
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string[]} hand
 */
function showHand(view, seat, hand) {
  const title = say("hand.of", { name: nameOf(view.seats[seat]) });
  const tiles = hand.map((tile) => drawTile(tile));
  showDialog(() => dialogFrame(title, h("div.tiles.on-felt", {}, tiles)));
}

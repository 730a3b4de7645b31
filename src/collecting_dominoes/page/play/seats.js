// The row of players: whose turn it is, and how many tiles each holds.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { icon } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { labelOf, nameOf, picture } from "../ui/player.js";
import { shortName } from "../ui/short-name.js";
import { drawTile } from "../ui/tile.js";

/** @import { View } from "../types.d.ts" */

/** @param {View} view */
export const seatRow = (view) =>
  h(
    "ul.seats",
    { "aria-label": say("players"), class: view.seats.length > 2 && "many" },
    view.seats.map((_, seat) => seatChip(view, seat)),
  );

/**
 * @param {View} view
 * @param {number} seat
 */
function seatChip(view, seat) {
  const moving = seat === view.to_move;
  const shown =
    view.phase === "play" && view.seat !== null && seat !== view.seat
      ? view.hands?.[seat]
      : undefined;
  return h(
    "li.seat",
    {
      class: [moving && "moving", view.away.includes(seat) && "away"],
      "aria-current": moving || null,
    },
    picture(view.seats[seat], moving ? "thinking" : ""),
    shortName(
      labelOf(view, seat),
      view.seats.map((_, other) => labelOf(view, other)),
    ),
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

// Hands as they lie during the play: the player's own, and any that are face up.

import { animal } from "../art/animal.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { moodOf } from "../session/reactions.js";
import { tally } from "../ui/board/tally.js";
import { button } from "../ui/button.js";
import { nameOf, picture } from "../ui/player.js";
import { drawTile } from "../ui/tile.js";

/** @import { VNode } from "../core/dom.js" */
/** @import { Hand } from "../ui/board/hand-lanes.js" */
/** @import { View } from "../types.d.ts" */

/**
 * Tiles as large as their box allows, in however many rows makes them so.
 * @param {VNode[]} tiles
 */
function rack(tiles) {
  const pitches = [1, 2, 3, 4].map(
    (rows) => `min(100cqw / ${Math.ceil(tiles.length / rows) || 1}, 50cqh / ${rows})`,
  );
  return h("div.rack", {}, h("div.tiles", { style: { "--pitch": `max(${pitches})` } }, tiles));
}

/**
 * @param {View} view
 * @param {Hand} hand
 * @param {(() => void) | null} sort
 */
export function smallHand(view, hand, sort) {
  const { seat } = view;
  const { tiles, lanes } = hand;
  const sorted = Object.entries(lanes.laid).flatMap(([suit, lane]) =>
    lane.map((tile) =>
      drawTile(tile, { id: tile, suit: Number(suit), props: { class: `sorted suit-${suit}` } }),
    ),
  );
  const loose = lanes.looseIn(tiles).map((tile) => drawTile(tile, { id: tile }));
  return h(
    "section.hand.small.felt",
    { class: seat === view.to_move && "moving", "aria-label": say("hand"), onclick: sort },
    h(
      "div.hand-layout",
      {},
      h(
        "div.hand-owner",
        {},
        (lanes.hasBegun && tally(hand, { showCost: false })) ||
          (seat !== null && animal(view.seats[seat], moodOf(view, seat))),
      ),
      sort && button("lanes", say("sort.open"), sort, { look: "quiet" }),
      rack([...sorted, ...loose]),
    ),
  );
}

/**
 * The hands that lie face up, but for the player's own.
 * @param {View} view
 */
export const openHands = (view) =>
  view.hands &&
  h(
    "div.open-hands",
    {},
    view.hands.map(
      (hand, seat) =>
        seat !== view.seat &&
        h(
          "div.open-hand.on-felt",
          {
            class: seat === view.to_move && "moving",
            role: "group",
            "aria-label": say("hand.of", { name: nameOf(view.seats[seat]) }),
          },
          picture(view.seats[seat]),
          rack(hand.map((tile) => drawTile(tile, { id: tile, from: "drawn" }))),
        ),
    ),
  );

// The seven lanes. Their empty places show what a group would be worth: they are the scoring table.

import { about } from "../../core/about.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { icon } from "../button.js";
import { points } from "../points.js";
import { endsOf, suitSign } from "../tile.js";
import { LEAPS, movableTile } from "./moves.js";

/** @import { Hand } from "./hand-lanes.js" */
/** @import { Layout } from "./layout.js" */

const SUITS = [0, 1, 2, 3, 4, 5, 6];
const SPARKS = 8;

export const largestGroup = () => Math.max(...Object.keys(about.points).map(Number));

/**
 * @param {Hand} hand
 * @param {Layout["lanes"]} layout
 */
export const drawLanes = (hand, layout) =>
  h(
    "div.lanes",
    {
      class: [`lie-${layout.lie}`, !layout.head && "headless"],
      style: { "--tile": `${layout.tile}px`, "--head": `${layout.head}px` },
    },
    SUITS.map((suit) => drawLane(hand, suit, layout)),
  );

/**
 * @param {Hand} hand
 * @param {number} suit
 * @param {Layout["lanes"]} layout
 */
function drawLane(hand, suit, layout) {
  const tiles = hand.lanes.laid[suit] ?? [];
  const worth = (/** @type {number} */ size) => hand.grouping && about.points[size];
  const earned = worth(tiles.length);
  // A lane that is too short for the whole table closes up, rather than hide its next place.
  const inHand = hand.tiles.filter((tile) => endsOf(tile).includes(suit)).length;
  const places = Math.max(layout.places, Math.min(tiles.length + 1, inHand));
  const leaps = LEAPS.filter((size) => size <= tiles.length).length;
  const leapt = hand.lanes.justGrown === suit && LEAPS.includes(tiles.length);
  return h(
    "div.lane",
    {
      class: [`suit-${suit}`, `leaps-${leaps}`, leapt && "leapt"],
      role: "group",
      "aria-label": say(`suit.${suit}`),
      "data-lane": suit,
      style: { "--step": `${stepOf(layout, places)}px`, "--last": tiles.length - 1 },
    },
    h("div.lane-head", {}, suitSign(suit), !!earned && points(earned)),
    Array.from({ length: places }, (_, at) =>
      h(
        "div.spot",
        {
          class: [at < tiles.length && "filled", at === tiles.length && "next"],
          style: { "--at": at },
          "aria-hidden": true,
          "data-testid": "lane-place",
        },
        at >= tiles.length && worth(at + 1),
      ),
    ),
    tiles.map((tile, at) => {
      const covered = layout.lie === "tucked" && at < tiles.length - 1;
      const props = { class: covered && "under", style: { "--at": at } };
      return movableTile(hand, tile, { lane: suit, flat: layout.lie === "flat", covered, props });
    }),
    tiles.length === 1 && h("span.unseen", {}, say("sort.needs_another")),
    leapt && burst(tiles.length),
  );
}

/**
 * How far it is from one place to the next.
 * @param {Layout["lanes"]} layout
 * @param {number} places
 */
function stepOf({ lie, tile, run }, places) {
  const length = lie === "flat" ? tile : 2 * tile;
  const longest = lie === "tucked" ? 1.15 * tile : length + 0.6 * tile;
  return Math.min(longest, (run - length) / (places - 1));
}

/**
 * Stars that fly from the tile which made the group leap.
 * @param {number} size
 */
const burst = (size) =>
  h(
    "div.burst",
    { kind: size, "data-testid": "burst", style: { "--at": size - 1 } },
    Array.from({ length: SPARKS }, (_, at) =>
      h("span", { style: { "--turn": `${at / SPARKS}turn` } }, icon("star")),
    ),
  );

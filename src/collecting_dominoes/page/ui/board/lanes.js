// The seven lanes. Each is a tray of whole tiles, and shows one number: what it is worth now.

import { about } from "../../core/about.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { icon } from "../button.js";
import { points } from "../points.js";
import { suitSign } from "../tile.js";
import { CHEERS, movableTile } from "./moves.js";

/** @import { Hand } from "./hand-lanes.js" */
/** @import { Layout } from "./layout.js" */

export const SUITS = [0, 1, 2, 3, 4, 5, 6];
/** The length that two ends need, to be a target each. */
const TWO_TARGETS = 88;

/**
 * @param {Hand} hand
 * @param {Layout["lanes"]} layout
 */
export const drawLanes = (hand, layout) =>
  h(
    "div.lanes",
    { style: { "--pitch": `${layout.pitch}px`, "--head": `${layout.head}px` } },
    SUITS.map((suit) => drawLane(hand, suit, layout)),
    layout.hasTable && scoringTable(),
  );

/**
 * @param {Hand} hand
 * @param {number} suit
 * @param {Layout["lanes"]} layout
 */
function drawLane(hand, suit, layout) {
  const tiles = hand.lanes.laid[suit] ?? [];
  const { length } = tiles;
  const [worth, worthWithMore] = [length, length + 1].map((size) => about.points[size] ?? 0);
  const { tile, step, isStaggered } = fit(length, layout);
  const isCheered = hand.lanes.justGrown === suit && length in CHEERS;
  return h(
    "div.lane",
    {
      class: [`suit-${suit}`, isCheered && "cheered", step < TWO_TARGETS && "crowded"],
      role: "group",
      "aria-label": say(`suit.${suit}`),
      "data-lane": suit,
      style: { "--tile": `${tile}px`, "--step": `${step}px`, "--run": `${layout.run}px` },
    },
    h("div.lane-head", {}, suitSign(suit), hand.grouping && worth > 0 && points(worth)),
    tiles.map((each, at) => {
      const style = { "--at": at, "--side": isStaggered ? (-1) ** at : 0 };
      return movableTile(hand, each, { lane: suit, props: { style } });
    }),
    h(
      "div.next-place",
      { style: { "--at": length }, "aria-hidden": true },
      hand.grouping && h("span.offer", {}, `+${worthWithMore - worth}`),
    ),
    length === 1 && h("span.unseen", {}, say("sort.needs_another")),
    isCheered && burst(length),
  );
}

/**
 * The size of a lane's tiles, and how far it is from one to the next. No tile covers another: they
 * stand end to end, or left and right by turns where that lets them be larger.
 * @param {number} count
 * @param {Layout["lanes"]} layout
 */
function fit(count, { tile: largest, run, pitch }) {
  const endToEnd = Math.min(largest, run / count / 2 - 2);
  const staggered = Math.min(pitch / 2 - 3, run / (count + 1) - 1);
  const tile = Math.floor(Math.max(endToEnd, staggered));
  const roomy = Math.max(2 * tile + 5, TWO_TARGETS);
  const step = Math.min(roomy, (run - 2 * tile) / Math.max(count - 1, 1));
  return { tile, step, isStaggered: staggered > endToEnd };
}

/** Each size of group, as that many little tiles, and its points. The rules say it in words. */
const scoringTable = () =>
  h(
    "div.scoring-table",
    { "aria-hidden": true },
    Object.entries(about.points).map(([size, worth]) =>
      h("span", { style: { "--size": size } }, worth),
    ),
  );

/**
 * Stars that fly from the tile which made the group, more of them for a larger one.
 * @param {number} size
 */
const burst = (size) =>
  h(
    "div.burst",
    { kind: size, "data-testid": "burst", style: { "--at": size - 1, "--size": size } },
    Array.from({ length: 2 * size + 2 }, (_, at) =>
      h("span", { style: { "--turn": `${at / (2 * size + 2)}turn` } }, icon("star")),
    ),
  );

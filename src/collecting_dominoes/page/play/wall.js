// The square wall, and what lies inside it.
//
// Discards, the drawn tile and the choice each have a row to themselves, so Keep and Discard can
// never appear under the finger that drew.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { button } from "../ui/button.js";
import { nameOf, picture } from "../ui/player.js";
import { drawTile, tileName } from "../ui/tile.js";

/** @import { Discard, View } from "../types.d.ts" */
/** @typedef {{ offered: string[], busy: boolean, act: (action: string) => unknown }} Moves */

const TILES_A_SIDE = 7;

/**
 * @param {View} view
 * @param {Moves} [moves] a replay has none
 */
export function wallSquare(view, moves = { offered: [], busy: true, act() {} }) {
  const { offered, busy, act } = moves;
  const actionButton = (/** @type {string} */ action, /** @type {string} */ look) =>
    offered.includes(action) &&
    button(action, say(action), () => act(action), {
      look: `big ${look}`,
      off: busy,
      next: action === offered[0],
      props: { "data-action": action },
    });
  return h(
    "div.square.felt",
    {},
    wall(view, offered.includes("draw") && (() => act("draw"))),
    h(
      "div.middle",
      { "data-testid": "inside-wall" },
      h(
        "div.discards",
        {},
        view.discards.map((discard) => discardTile(view, discard, moves)),
      ),
      h(
        "div",
        { "data-testid": "centre" },
        deadPile(view),
        actionButton("draw", "gold"),
        drawnTile(view),
      ),
      h("div.decision", {}, actionButton("keep", "gold"), actionButton("discard", "")),
    ),
  );
}

/**
 * The whole wall can be tapped. For the keyboard, the Draw button does the same.
 * @param {View} view
 * @param {(() => unknown) | false} draw
 */
function wall(view, draw) {
  const next = about.tiles.length - view.wall_count;
  const places = about.tiles.map((_, at) => {
    const { flat, style } = placeInWall(at);
    const props = { class: at === next && "next" };
    const tile = at >= next && drawTile(null, { flat, id: `wall:${at}`, props });
    return h("span.place", { style }, tile);
  });
  return h(
    "div.wall",
    {
      class: draw && "inviting",
      role: "img",
      "aria-label": say("wall", { count: view.wall_count }),
      onclick: draw,
    },
    places,
  );
}

/**
 * The four rows chase each other clockwise round a grid of half-tiles.
 * @param {number} at
 */
export function placeInWall(at) {
  const side = Math.floor(at / TILES_A_SIDE);
  const last = 2 * TILES_A_SIDE + 1;
  const along = 2 * (at % TILES_A_SIDE);
  const [row, column] = [
    [1, 1 + along],
    [1 + along, last],
    [last, last - 1 - along],
    [last - 1 - along, 1],
  ][side];
  const flat = side % 2 === 0;
  const area = `${row} / ${column} / span ${flat ? 1 : 2} / span ${flat ? 2 : 1}`;
  return { flat, style: { "grid-area": area, "z-index": row } };
}

/** @param {View} view */
function drawnTile(view) {
  if (view.events.at(-1)?.kind !== "draw") return null;
  const from = `wall:${about.tiles.length - view.wall_count - 1}`;
  const controls = view.drawn && h("span.back", {}, drawTile(null, { flat: true }));
  const name = view.drawn && { role: "img", "aria-label": tileName(view.drawn) };
  const props = { class: view.drawn ? "drawn turning" : "drawn", "data-testid": "drawn", ...name };
  return drawTile(view.drawn, { flat: true, id: view.drawn ?? "drawn", from, controls, props });
}

/**
 * @param {View} view
 * @param {Discard} discard
 * @param {Moves} moves
 */
function discardTile(view, { seat, tile }, { offered, busy, act }) {
  const action = `take ${tile}`;
  const owner = view.seats[seat];
  const takable = offered.includes(action);
  const controls =
    takable &&
    h("button.half", {
      type: "button",
      "aria-label": say("take", { tile: tileName(tile) }),
      "aria-disabled": busy || null,
      "data-action": action,
      onclick: () => act(action),
    });
  return h(
    "div.discard",
    {
      kind: tile,
      class: takable && "takable",
      role: "group",
      "aria-label": say("discard.of", { name: nameOf(owner) }),
    },
    drawTile(tile, { flat: true, id: tile, from: "drawn", controls }),
    picture(owner),
  );
}

/** @param {View} view */
function deadPile(view) {
  const dead = view.events.filter((event) => event.kind === "dead");
  const top = dead.at(-1)?.tile;
  if (!top) return null;
  const face = view.events.at(-1)?.kind === "dead" && drawTile(top, { props: { class: "dying" } });
  return h(
    "div.dead",
    { role: "img", "aria-label": say("dead", { count: dead.length }) },
    drawTile(null, { id: `dead:${top}`, from: top, controls: face }),
    dead.length > 1 && dead.length,
  );
}

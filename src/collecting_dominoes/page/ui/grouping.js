// A finished grouping, drawn with the points of each part.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { points } from "./points.js";
import { drawTile } from "./tile.js";

/** @import { Grouping } from "../types.d.ts" */

/** @param {Grouping} grouping */
export const lanesOf = ({ groups }) =>
  Object.fromEntries(groups.map(({ suit, tiles }) => [suit, tiles]));

/**
 * Its groups and then its unmatched tiles, in the order in which they are counted.
 * @param {Grouping} grouping
 * @returns {{ suit?: number, tiles: string[], points: number }[]}
 */
export function partsOf({ groups, unmatched, penalty }) {
  return unmatched.length ? [...groups, { tiles: unmatched, points: penalty }] : groups;
}

/**
 * @param {Grouping} grouping
 * @param {object} [options]
 * @param {number} [options.counted] how many parts show their points yet
 * @param {string} [options.name] lets points fly from the part being counted, as `name:part`
 * @param {boolean} [options.moving] whether its tiles are seen to move when it changes
 * @param {string[]} [options.marked] tiles to pick out
 * @param {boolean} [options.sorting] whether tiles lie loose until their part is counted
 */
export function drawGrouping(
  grouping,
  { counted = Infinity, name, moving, marked = [], sorting } = {},
) {
  const all = partsOf(grouping);
  const loose = sorting ? all.slice(counted).flatMap((part) => part.tiles) : [];
  const parts = all
    .slice(0, sorting ? counted : Infinity)
    .map(({ suit, tiles, points: worth }, at) =>
      h(
        "div.group",
        {
          class: [
            suit === undefined ? "unmatched" : `suit-${suit}`,
            at >= counted && "uncounted",
            at === counted - 1 && "counting",
          ],
          role: "group",
          "aria-label": say(suit === undefined ? "unmatched" : `suit.${suit}`),
        },
        h(
          "div.tiles",
          {},
          tiles.map((tile, place) => {
            const mark = { class: "marked", role: "group", "aria-label": say("review.moved") };
            const props = {
              style: { "--at": place / tiles.length },
              ...(marked.includes(tile) && mark),
            };
            return drawTile(tile, { suit, id: moving ? tile : undefined, props });
          }),
        ),
        h("span", { "data-fly": name && `${name}:${at}` }, points(worth)),
      ),
    );
  const looseTiles = loose.sort().map((tile) => drawTile(tile, { id: tile }));
  return h(
    "div.grouping",
    { "data-testid": "grouping" },
    parts,
    loose.length > 0 && h("div.tiles.loose", { "data-testid": "loose" }, looseTiles),
  );
}

// What a hand of real tiles scores, laid out so that the tiles on the table can be made to match.

import { h } from "../core/dom.js";
import { figure, say } from "../core/messages.js";
import { drawGrouping } from "../ui/grouping.js";
import { drawTile } from "../ui/tile.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Grouping } from "../types.d.ts" */

/** With more tiles than these, they are drawn smaller. */
const FEW = 8;
const MANY = 15;

/**
 * @param {object} answer
 * @param {Child} answer.heading
 * @param {string} answer.prompt what to do, while there is nothing to show
 * @param {string[]} answer.tiles
 * @param {Grouping | null} answer.grouping null if the tiles are not grouped
 * @param {number | null} answer.total null keeps all the points hidden
 */
export function drawAnswer({ heading, prompt, tiles, grouping, total }) {
  const size = tiles.length > MANY ? "very-many" : tiles.length > FEW && "many";
  const laidOut = () =>
    grouping
      ? drawGrouping(grouping, { counted: total === null ? 0 : Infinity })
      : h(
          "div.tiles",
          {},
          tiles.map((tile) => drawTile(tile)),
        );
  return h(
    "div.answer",
    { class: size },
    h(
      "div.answer-head",
      {},
      h("h2", {}, heading),
      h(
        "p.total",
        { role: "status" },
        total !== null && [`${say("total")} `, h("strong", {}, figure(total))],
      ),
    ),
    tiles.length ? laidOut() : h("p.soft", {}, prompt),
  );
}

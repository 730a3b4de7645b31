// A picked hand's groups and total, laid out so that the real tiles can be arranged to match.

import { h } from "../../core/dom.js";
import { formatNumber, say } from "../../core/messages.js";
import { drawGrouping } from "../../ui/grouping.js";
import { drawTile } from "../../ui/tile.js";

/** @import { Grouping } from "../../types.d.ts" */

/** With more tiles than these, they are drawn smaller. */
const FEW = 8;
const MANY = 15;

/**
 * @param {import("../../core/dom.js").Child} heading
 * @param {string} prompt what to do, while there are no tiles
 * @param {{ tiles: string[], grouping: Grouping | null, total: number | null }} hand with no
 *   total, all the points are hidden
 */
export function drawScore(heading, prompt, { tiles, grouping, total }) {
  const size = tiles.length > MANY ? "very-many" : tiles.length > FEW && "many";
  const sum = total !== null && [`${say("total")} `, h("strong", {}, formatNumber(total))];
  const ungrouped = tiles.map((tile) => drawTile(tile));
  const laidOut = grouping
    ? drawGrouping(grouping, { counted: sum ? Infinity : 0 })
    : h("div.tiles", {}, ungrouped);
  return h(
    "div.answer",
    { class: size },
    h(
      "div.answer-head",
      {},
      h("h2", {}, heading),
      h("p.total", { role: "status", "data-testid": "total" }, sum),
    ),
    tiles.length ? laidOut : h("p.soft", {}, prompt),
  );
}

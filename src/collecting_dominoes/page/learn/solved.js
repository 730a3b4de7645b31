// A solved puzzle: its stars, its groups, and the buttons that lead on.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { drawGrouping } from "../ui/grouping.js";
import { drawStars } from "../ui/stars.js";

/**
 * @param {import("./solver.js").Result} result
 * @param {import("../core/dom.js").Children} buttons the main one first
 */
export const drawSolved = ({ stars, score, grouping }, ...[main, ...others]) =>
  h(
    "div.interlude.solved",
    {},
    drawStars(stars),
    h("h2.plate", {}, say("puzzle.solved", { count: score })),
    h("div.on-felt", {}, drawGrouping(grouping, { moving: true })),
    h("div.row.ways-on", {}, main, others),
  );

// What the groups have earned, what the unmatched tiles cost, and the sum of the two.

import { h } from "../../core/dom.js";
import { formatNumber, say } from "../../core/messages.js";
import { icon } from "../button.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Hand } from "./hand-lanes.js" */

/**
 * @param {Hand} hand
 * @param {{ owner?: Child, showCost?: boolean }} [options]
 */
export function tally({ grouping, couldJoin, tiles }, { owner, showCost = true } = {}) {
  if (!grouping) return owner;
  const { score, penalty, groups } = grouping;
  // Before the first group, a cost far below nothing would only dishearten.
  const begun = groups.length > 0 || (couldJoin === 0 && tiles.length > 0);
  return h(
    "div.tally",
    { role: "status" },
    entry("earned", say("sort.earned"), score - penalty, owner ?? icon("star")),
    showCost &&
      begun && [entry("owed", say("unmatched"), penalty), entry("total", say("total"), score)],
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {number} amount
 * @param {Child} [picture]
 */
const entry = (name, label, amount, picture) =>
  h(
    `p.${name}`,
    { "data-testid": name },
    h("span.label", {}, `${label} `),
    h("span.amount", {}, picture, h("strong", { kind: amount }, formatNumber(amount))),
  );

// A number of points, earned or lost.

import { h } from "../core/dom.js";
import { formatNumber, say } from "../core/messages.js";

/** @param {number} count */
export const points = (count) =>
  h(
    "span.points",
    {
      kind: count,
      class: count < 0 && "cost",
      role: "img",
      "aria-label": say("points", { count }),
    },
    formatNumber(count),
  );

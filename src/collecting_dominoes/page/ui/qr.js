// A link as a QR code. Python works out its squares.

import { ask, nextReached } from "../core/api.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/render.js";
import { showProblem } from "./error-notice.js";

const QUIET_ZONE = 4;

/** @type {Map<string, number[][] | null>} */
const squares = new Map();

/**
 * @param {string} link
 * @param {string} label
 */
export function qrCode(link, label) {
  if (!squares.has(link)) fetchSquares(link);
  const rows = squares.get(link) ?? [];
  const d = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = [-QUIET_ZONE, -QUIET_ZONE, side, side].join(" ");
  return h("svg.qr", { viewBox, role: "img", "aria-label": label }, h("path", { d: d.join("") }));
}

/** @param {string} link */
async function fetchSquares(link) {
  squares.set(link, null);
  try {
    squares.set(link, await ask("POST", "qr", { body: { text: link } }));
  } catch (error) {
    showProblem(error);
    await nextReached();
    squares.delete(link);
  }
  redraw();
}

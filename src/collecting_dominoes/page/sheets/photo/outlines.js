// The photograph, with each tile outlined and named. It zooms to them, or to the one in question.

import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { tileName } from "../../ui/tile.js";

/** @import { PhotoCheck, Seen } from "./check.js" */

/** Round the tiles that are shown, in tile lengths. */
const MARGIN = 0.35;

/** @param {number[][]} corners */
function boxOf([[x0, y0], [x1, y1], [x2, y2]]) {
  const [length, turn] = [Math.hypot(x1 - x0, y1 - y0), Math.atan2(y1 - y0, x1 - x0)];
  return { x: (x0 + x2) / 2, y: (y0 + y2) / 2, length, turn };
}

/** @type {(tiles: Seen[], photo: { width: number, height: number }) => object} */
function zoomTo(tiles, { width, height }) {
  const corners = tiles.flatMap((tile) => tile.corners ?? []);
  if (!corners.length) return {};
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const margins = 2 * MARGIN * boxOf(corners).length;
  const span = (/** @type {number[]} */ all) => Math.max(...all) - Math.min(...all) + margins;
  const middle = (/** @type {number[]} */ all) => (Math.max(...all) + Math.min(...all)) / 2;
  return {
    "--zoom": Math.max(1, Math.min(width / span(xs), height / span(ys))),
    "--middle-x": middle(xs) / width,
    "--middle-y": middle(ys) / height,
  };
}

/** @param {PhotoCheck} check */
export function outlinedPhoto(check) {
  const { photo, chosen } = check;
  if (!photo) return null;
  const { address, width, height } = photo;

  /** @param {Seen} seen */
  function outline(seen) {
    if (!seen.corners) return null;
    const { x, y, length, turn } = boxOf(seen.corners);
    const props = {
      type: "button",
      class: [seen.unsure && "unsure", seen === chosen && "chosen"],
      style: {
        "--x": x / width,
        "--y": y / height,
        "--length": length / width,
        "--turn": `${turn}rad`,
      },
      "aria-label": say(seen.unsure ? "photo.tile.unsure" : "photo.tile", {
        tile: tileName(seen.tile),
      }),
      onclick: () => check.choose(seen),
    };
    return h(
      "button.outline",
      props,
      h("span", {}, seen.tile.replace("-", "|"), seen.unsure && "?"),
    );
  }

  const shown = chosen ? [chosen] : check.seen;
  return h(
    "div.photo-frame",
    { class: check.isReading && "scanning" },
    h(
      "div.photo",
      { style: { "--shape": width / height, ...zoomTo(shown, photo) } },
      h("img", { src: address, alt: say("photo") }),
      shown.map(outline),
    ),
  );
}

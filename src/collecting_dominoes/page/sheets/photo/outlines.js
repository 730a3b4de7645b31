// The photograph, with each tile outlined and named. It zooms in on the one that is asked about.

import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { tileName } from "../../ui/tile.js";

/** @import { PhotoCheck, Seen } from "./check.js" */

/** How much of the photograph's long side a chosen tile takes. */
const ZOOMED_LENGTH = 0.6;

/** @param {number[][]} corners */
function boxOf([[x0, y0], [x1, y1], [x2, y2]]) {
  const [length, turn] = [Math.hypot(x1 - x0, y1 - y0), Math.atan2(y1 - y0, x1 - x0)];
  return { x: (x0 + x2) / 2, y: (y0 + y2) / 2, length, turn };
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

  const near = chosen?.corners && boxOf(chosen.corners);
  const zoom = near && {
    "--zoom": Math.max(1, (ZOOMED_LENGTH * Math.max(width, height)) / near.length),
    "--middle-x": near.x / width,
    "--middle-y": near.y / height,
  };
  return h(
    "div.photo-frame",
    { class: check.isReading && "being-read" },
    h(
      "div.photo",
      { style: { "--shape": width / height, ...zoom } },
      h("img", { src: address, alt: say("photo") }),
      check.seen.map(outline),
    ),
  );
}

// A land, as the scene behind a screen. It gains a living thing for each stop that is won in it.

import { h } from "../core/dom.js";

/** @typedef {{ id: string, life: number }} Land `life` is how many of its stops have been won */

/** What stands in a land: how far across, and how far below the horizon, in its own heights. */
const THINGS = /** @type {[string, number, number][]} */ ([
  ["large", 7, 0],
  ["home", 90, 0],
  ["plant", 20, 0.7],
  ["flier", 24, -2.4],
  ["middling", 78, 0.35],
  ["creature", 9, 1.2],
  ["plant", 93, 1.1],
  ["flier", 72, -3],
  ["large", 31, -0.15],
  ["creature", 66, 0.1],
  ["middling", 45, -0.1],
  ["flier", 88, -3.9],
]);
const THERE_AT_FIRST = 2;

/**
 * The kinds of thing that a land has, oldest first.
 * @param {Land} land
 */
export const thingsIn = ({ life }) => THINGS.slice(0, THERE_AT_FIRST + life).map(([kind]) => kind);

/**
 * @param {string} land
 * @param {string} kind
 * @param {object} [style]
 */
export const thing = (land, kind, style) =>
  h(
    "svg.thing",
    { class: kind, style, "aria-hidden": true, "data-testid": "thing" },
    h("use", { href: `#${land}-${kind}` }),
  );

/** @param {string} land */
export const skyline = (land) =>
  h("svg.skyline", { "aria-hidden": true }, h("use", { href: `#${land}-skyline` }));

/**
 * @param {Land} land
 * @param {string} [horizon]
 */
export const landscape = (land, horizon) =>
  h(
    "div.landscape",
    { kind: land.id, "data-land": land.id, "data-horizon": horizon, "data-testid": "landscape" },
    h("span.sun"),
    skyline(land.id),
    thingsIn(land).map((kind, at) =>
      thing(land.id, kind, { "--x": `${THINGS[at][1]}%`, "--y": THINGS[at][2], "--at": at }),
    ),
  );

document.addEventListener("visibilitychange", () =>
  document.documentElement.classList.toggle("out-of-sight", document.hidden),
);

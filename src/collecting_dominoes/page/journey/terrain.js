// How a land is laid out and drawn: its road and its scenery.
//
// Places are in hundredths of the land's width and height. There is a plan for tall windows and
// one for wide, and the style sheet chooses between them.

import { skyline, thing, thingsIn } from "../art/landscape.js";
import { h } from "../core/dom.js";

/** @typedef {number[]} Place x and y */
/** @typedef {{ edge: number, stops: Place[], scenery: Place[] }} Plan `edge` is where the road crosses */

/** @param {string} text such as "24,17 50,22" */
const places = (text) => text.split(" ").map((place) => place.split(",").map(Number));

/** @type {Record<"tall" | "wide", Plan>} */
const PLANS = {
  tall: {
    edge: 20,
    stops: places("22,15 50,20 78,25 75,41 45,46 18,54 28,69 55,72 81,78 46,89"),
    scenery: places("18,35 78,58 40,28 58,34 90,14 47,59 10,68 60,81 15,83 80,90 92,34 30,95"),
  },
  wide: {
    edge: 9,
    stops: places("13,33 30,41 47,38 64,34 83,40 83,74 67,81 51,74 35,79 16,74"),
    scenery: places("26,17 75,16 22,56 38,24 50,57 66,56 93,60 58,93 93,22 42,93 5,56 27,91"),
  },
};

/**
 * @param {"stops" | "scenery"} kind
 * @param {number} at
 * @returns {Record<string, string>} a style
 */
export const placeOf = (kind, at) =>
  Object.fromEntries(
    Object.entries(PLANS).flatMap(([shape, plan]) => [
      [`--${shape}-x`, `${plan[kind][at][0]}%`],
      [`--${shape}-y`, `${plan[kind][at][1]}%`],
    ]),
  );

/**
 * @param {import("../art/landscape.js").Land} land
 * @param {boolean} isLast whether the road ends here
 */
export const drawTerrain = (land, isLast) => [
  stretched("hills", [
    h("path", { d: "M0 30Q25 18 55 30T100 26V101H0z" }),
    h("path", { d: "M0 62Q30 74 60 62T100 66V101H0z" }),
  ]),
  skyline(land.id),
  Object.entries(PLANS).map(([shape, { edge, stops }]) => {
    const d = curveThrough([[edge, 0], ...stops, ...(isLast ? [] : [[edge, 100]])]);
    const lines = ["verge", "paving", "steps"].map((part) => h(`path.${part}`, { d }));
    return stretched(`road ${shape}`, lines);
  }),
  thingsIn(land).map((kind, at) => thing(land.id, kind, { ...placeOf("scenery", at), "--at": at })),
];

/** @type {(look: string, paths: import("../core/dom.js").Child) => import("../core/dom.js").Child} */
const stretched = (look, paths) =>
  h(
    "svg.terrain",
    { class: look, viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    paths,
  );

/**
 * A smooth path. It comes and goes straight down, so that one land's road meets the next's.
 * @param {Place[]} points
 */
function curveThrough(points) {
  const handle = (/** @type {number} */ at, /** @type {number} */ way) => {
    const [before, [x, y], after] = [points[at - 1], points[at], points[at + 1]];
    if (!before || !after) return [x, y + way * 7];
    return [x + (way * (after[0] - before[0])) / 5, y + (way * (after[1] - before[1])) / 5];
  };
  const curves = points.slice(1).map((end, at) => `C${handle(at, 1)} ${handle(at + 1, -1)} ${end}`);
  return `M${points[0]}${curves.join("")}`;
}

// Points at what to tap, for the lesson and for hints.

import { whenDrawn } from "./render.js";

/** @typedef {HTMLElement & { ontargettap?: () => void }} Pointer */

/**
 * The props of an element that points at another, for as long as it is drawn with them.
 * @param {string} selector
 * @param {object} [how]
 * @param {boolean} [how.isOnlyWay] nothing else is to be done, so the arrow too may take taps
 * @param {() => void} [how.onTap] what a tap does, in place of what it would do otherwise
 */
export const pointAt = (selector, { isOnlyWay, onTap } = {}) => ({
  "data-points-at": selector,
  "data-only-way": isOnlyWay,
  ontargettap: onTap,
});

const pointer = () => /** @type {Pointer | null} */ (document.querySelector("[data-points-at]"));
const pointed = () => document.querySelector("[data-pointed]");

whenDrawn.add((screen) => {
  const [before, { pointsAt, onlyWay }] = [pointed(), pointer()?.dataset ?? {}];
  const target = pointsAt ? screen.querySelector(pointsAt) : null;
  target?.setAttribute("data-pointed", onlyWay === undefined ? "" : "only");
  if (target === before) return;
  before?.removeAttribute("data-pointed");
  target?.scrollIntoView({ block: "nearest" });
});

document.addEventListener(
  "click",
  (event) => {
    const onTap = pointer()?.ontargettap;
    if (!onTap || !pointed()?.contains(/** @type {Node} */ (event.target))) return;
    event.stopPropagation();
    onTap();
  },
  { capture: true },
);

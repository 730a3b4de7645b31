// A hand that shows a move without words. It lies over the screen, and takes no taps.

import { h, Renderer } from "../core/dom.js";
import { prefersStillness } from "../core/motion.js";
import { dialogIsOpen, whenDrawn } from "../core/render.js";
import { dragging, tapping } from "./guide-hand-motion.js";

/** @typedef {{ from: string, to?: string }} Move */

/** Tiles that are in flight have landed by then. */
const PAUSE_MS = 450;
const OUTLINE =
  "M12 32V7a5 5 0 0 1 10 0v15a4.3 4.3 0 0 1 8.5 2 4.1 4.1 0 0 1 8 2.5 3.8 3.8 0 0 1 7.5 2.5v9" +
  "c0 6-2 9-5 13H17C13 46 8 42 3 35c-3-5 3-9 6.5-5.5z";

const layer = document.body.appendChild(document.createElement("div"));
layer.className = "guide";
layer.setAttribute("aria-hidden", "true");
const renderer = new Renderer(layer);

const state = { move: /** @type {Move | null} */ (null), timer: 0 };

/**
 * The props of an element that has the hand tap `from`, or drag it to `to`, over and over.
 * @param {Move} move selectors
 */
export const showMove = ({ from, to }) => ({ "data-show-from": from, "data-show-to": to });

/**
 * @param {string} tile
 * @param {number | null} suit null takes it back to the unmatched
 */
export function showTileMove(tile, suit) {
  const to = suit === null ? ".pool" : `[data-lane="${suit}"] .next-place`;
  return showMove({ from: `.grouping-board [data-tile="${tile}"]`, to });
}

const isDragging = () => !!document.querySelector("[data-lifted]");

function beginAgain() {
  clearTimeout(state.timer);
  renderer.draw(null);
  if (!state.move || isDragging()) return;
  if (prefersStillness()) perform(state.move);
  else state.timer = setTimeout(perform, PAUSE_MS, state.move);
}

/**
 * Places are measured afresh for each showing, since the screen may have moved.
 * @param {Move} move
 */
function perform({ from, to }) {
  const [source, target] = [from, to].map((at) => at && document.querySelector(`#screen ${at}`));
  if (!source || target === null || isDragging()) return;
  const { style, motions, duration } = target ? dragging(source, target) : tapping(source);
  const tile = target && source.closest("[data-tile]");
  renderer.draw(
    h(
      "div.gesture",
      {
        class: target ? "drags" : "taps",
        style,
        "data-testid": target ? "guide-drags" : "guide-taps",
      },
      target ? h("div.trail") : h("div.ripple"),
      tile && ghostOf(tile, target),
      h("div.guide-hand", { "data-testid": "guide-hand" }, drawHand()),
    ),
  );
  if (prefersStillness()) return;
  for (const [part, frames] of Object.entries(motions)) {
    layer.querySelector(part)?.animate(frames, { duration, fill: "both" });
  }
  state.timer = setTimeout(beginAgain, duration);
}

/**
 * A copy of a tile, no larger than it will be where it goes.
 * @param {Element} tile
 * @param {Element} target
 */
function ghostOf(tile, target) {
  const { width, height } = tile.getBoundingClientRect();
  const there = Number.parseFloat(getComputedStyle(target).getPropertyValue("--tile"));
  const scale = Math.min(1, there / Math.min(width, height));
  const face = tile.querySelector("svg")?.cloneNode(true) ?? "";
  return h("div.ghost", {
    style: { width: `${scale * width}px`, height: `${scale * height}px` },
    ondrawn: (/** @type {Element} */ ghost) => ghost.replaceChildren(face),
  });
}

const drawHand = () =>
  h(
    "svg",
    { viewBox: "0 0 48 60" },
    h("path", { d: OUTLINE }),
    h("path", { d: "M22 22v7m8.5-5v6m8-3.5v5" }),
    h("path.cuff", { d: "M15 51h28v7H15z" }),
  );

whenDrawn.add((screen) => {
  const { showFrom: from, showTo: to } =
    /** @type {HTMLElement | null} */ (screen.querySelector("[data-show-from]"))?.dataset ?? {};
  const move = from && !dialogIsOpen() ? { from, to } : null;
  const same = move?.from === state.move?.from && move?.to === state.move?.to;
  state.move = move;
  if (!same || prefersStillness() || !layer.firstChild) beginAgain();
});

// It makes way for a finger that lands, but not for one that rests.
for (const name of ["pointerdown", "pointerup", "pointercancel", "scroll", "resize"]) {
  addEventListener(name, () => state.move && setTimeout(beginAgain), {
    capture: true,
    passive: true,
  });
}

// A button that a finger must slide along, so that no tapping presses it. A keyboard, a switch and
// a screen reader press it as any other, and so does a mouse that has been moved to it.

import { h } from "../core/dom.js";
import { shake } from "../core/motion.js";
import { icon } from "../ui/button.js";

/** How far a finger must slide, and a mouse travel, in pixels. */
const DISTANCE = { slide: 90, mouse: 40 };

const lastPress = { x: Infinity, y: Infinity, hasLeft: true, wasAimed: false };

/**
 * @param {import("../core/dom.js").Child} knob
 * @param {string} word
 * @param {() => unknown} action
 */
export const slideButton = (knob, word, action) =>
  h(
    "button.slide",
    {
      type: "button",
      onpointerdown: (/** @type {PointerEvent} */ event) => slide(event, action),
      onclick: (/** @type {PointerEvent} */ event) =>
        isMeant(event) ? action() : shake(/** @type {HTMLElement} */ (event.currentTarget)),
    },
    h("span.knob", {}, knob),
    h("span.word", {}, word),
    h("span.goal", {}, icon("forward")),
  );

/** Browsers mark an assistive tool's click in these ways. @param {PointerEvent} click */
const isMeant = ({ detail, buttons, pointerType }) =>
  detail === 0 || buttons === 1 || pointerType === "" || lastPress.wasAimed;

/**
 * @param {PointerEvent} start
 * @param {() => unknown} action
 */
function slide(start, action) {
  const track = /** @type {HTMLElement} */ (start.currentTarget);
  const listening = new AbortController();
  /** @param {PointerEvent} event */
  function follow({ pointerId, type, clientX }) {
    if (pointerId !== start.pointerId) return;
    const slid = Math.max(clientX - start.clientX, 0);
    track.style.setProperty("--slid", type === "pointermove" ? `${slid}px` : null);
    if (type === "pointermove") return;
    listening.abort();
    if (type !== "pointerup" || slid < DISTANCE.slide || !track.isConnected) return;
    lastPress.wasAimed = false; // A mouse is about to click too.
    action();
  }

  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, follow, { signal: listening.signal });
  }
}

addEventListener("pointermove", ({ x, y, pointerType }) => {
  const distance = Math.hypot(x - lastPress.x, y - lastPress.y);
  lastPress.hasLeft ||= pointerType === "mouse" && distance > DISTANCE.mouse;
});

addEventListener(
  "pointerdown",
  ({ x, y, width, pointerType }) => {
    // VoiceOver's touch has no width.
    const wasAimed = width < 1 || (pointerType === "mouse" && lastPress.hasLeft);
    Object.assign(lastPress, { x, y, hasLeft: false, wasAimed });
  },
  true,
);

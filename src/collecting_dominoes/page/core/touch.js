// Each finger taps as if it were alone. A browser makes a click of a touch only if no other is on
// the screen and it keeps still, so the other clicks are made here. A resting thumb makes none.

import { controlAt, takesText } from "./controls.js";

/** A small hand's tap slides up to this many pixels. */
export const SLIDE = 22;
/** A contact wider than this is a palm. */
export const PALM = 90;
/** Every browser clicks for a lone touch that is as still and as short as this. */
const CLEAN = { pixels: 6, ms: 400 };
/** A finger that stays longer is resting. */
const LONGEST_TAP_MS = 1500;
/** Fingers that land this close in time may be pinching. */
const TOGETHER_MS = 300;

const lastLanding = { time: -Infinity, isPinch: false };

/**
 * @param {TouchEvent} start
 * @param {Touch} touch
 */
function follow(start, touch) {
  const target = /** @type {HTMLElement} */ (touch.target);
  const control = controlAt(target);
  const [scrolls, top] = [canScroll(target), target.getBoundingClientRect().top];
  const began = start.timeStamp;
  const listening = new AbortController();
  let slid = 0;

  /** @param {TouchEvent} event */
  function isOwn({ changedTouches }) {
    const now = [...changedTouches].find((each) => each.identifier === touch.identifier);
    if (now)
      slid = Math.max(slid, Math.hypot(now.clientX - touch.clientX, now.clientY - touch.clientY));
    return !!now;
  }

  /** A scroll, even of nothing, would take the other fingers' drags away. @param {TouchEvent} event */
  function move(event) {
    if (!isOwn(event) || slid <= CLEAN.pixels || !event.cancelable) return;
    const isPinch = lastLanding.isPinch && event.touches.length > 1 && !control;
    if (!scrolls && !isPinch && !control?.matches("input")) event.preventDefault();
  }

  /** @param {TouchEvent} event */
  function end(event) {
    if (!isOwn(event)) return;
    listening.abort();
    const ms = event.timeStamp - began;
    const isAlone = start.touches.length === 1 && lastLanding.time === began;
    const isFinger = 2 * touch.radiusX <= PALM;
    const isClean = isFinger && slid <= CLEAN.pixels && ms <= CLEAN.ms;
    if (event.type === "touchcancel" || (isAlone && (isClean || takesText(control)))) return;
    if (event.cancelable) event.preventDefault();
    const hasScrolled =
      scrolls && Math.abs(target.getBoundingClientRect().top - top) > CLEAN.pixels;
    if (isFinger && slid <= SLIDE && ms <= LONGEST_TAP_MS && !hasScrolled) click(touch, control);
  }

  // On the element, since a touch's events go to it even after it has left the document.
  const options = { signal: listening.signal, passive: false };
  target.addEventListener("touchmove", move, options);
  target.addEventListener("touchend", end, options);
  target.addEventListener("touchcancel", end, options);
}

/**
 * @param {Touch} touch
 * @param {Element | null} control
 */
function click({ target, clientX, clientY }, control) {
  if (!(/** @type {Node} */ (target).isConnected)) return;
  const init = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  if (!target.dispatchEvent(new MouseEvent("click", init))) return;
  if (control instanceof HTMLInputElement || control instanceof HTMLSelectElement) control.focus();
  if (control instanceof HTMLSelectElement) control.showPicker?.();
}

/** @param {Element | null} element @returns {boolean} */
function canScroll(element) {
  if (!element) return (visualViewport?.scale ?? 1) > 1;
  const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
  const overflows = scrollHeight > clientHeight + 1 || scrollWidth > clientWidth + 1;
  const isScroller = !element.parentElement || getComputedStyle(element).overflow.includes("auto");
  return (overflows && isScroller) || canScroll(element.parentElement);
}

document.addEventListener(
  "touchstart",
  (event) => {
    const { timeStamp: time, changedTouches } = event;
    const isPinch = changedTouches.length > 1 || time - lastLanding.time < TOGETHER_MS;
    // Fingers that land at once on two elements are told of twice.
    if (time !== lastLanding.time) Object.assign(lastLanding, { time, isPinch });
    for (const touch of changedTouches) if (touch.target === event.target) follow(event, touch);
  },
  { capture: true, passive: false },
);

// A thumb that rests on a link or a word would open a menu over the game.
document.addEventListener("contextmenu", (event) => {
  const isTouch = "pointerType" in event && event.pointerType === "touch";
  if (isTouch && !takesText(controlAt(event.target))) event.preventDefault();
});

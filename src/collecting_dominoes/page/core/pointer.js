// Points at what to tap, for the lesson and for hints.

/**
 * @typedef {object} Pointing
 * @property {boolean} [isOnlyWay] nothing else is to be done, so the arrow too may take taps
 * @property {() => void} [onTap] what a tap does, in place of what it would do otherwise
 */

/** @type {(Pointing & { selector: string }) | null} */
let wanted = null;
/** @type {Element | null} */
let pointed = null;
/** @type {Pointing["onTap"]} */
let onTap;

/** Other ways of pointing, which also wait for the screen. @type {Set<() => void>} */
export const whenDrawn = new Set();

/**
 * Called while a screen is being described. It holds for that drawing only.
 * @param {string} selector
 * @param {Pointing} [how]
 */
export function pointAt(selector, how) {
  wanted = { selector, ...how };
}

/** @param {HTMLElement} root one that has just been drawn */
export function showPointer(root) {
  const target = wanted && root.querySelector(wanted.selector);
  target?.setAttribute("data-pointed", wanted?.isOnlyWay ? "only" : "");
  onTap = wanted?.onTap;
  wanted = null;
  if (target !== pointed) {
    pointed?.removeAttribute("data-pointed");
    pointed = target;
    target?.scrollIntoView({ block: "nearest" });
  }
  for (const point of whenDrawn) point();
}

document.addEventListener(
  "click",
  (event) => {
    if (!onTap || !pointed || !event.composedPath().includes(pointed)) return;
    event.stopPropagation();
    onTap();
  },
  { capture: true },
);

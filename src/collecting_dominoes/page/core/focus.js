// Keeps the keyboard's place while the page changes under it.
//
// `data-focus="next"` marks the control to go to when the focused one is gone. While there is no
// such control, focus waits on the element marked `data-focus="rest"`, or on the heading.

import { watchChange } from "./taps.js";

/**
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function keepFocus(root, change) {
  const focused = document.activeElement;
  watchChange(() => {
    change();
    refocus(root, focused);
  });
}

/**
 * @param {HTMLElement} root
 * @param {Element | null} focused before the change
 */
function refocus(root, focused) {
  const stays = focused instanceof HTMLElement && root.contains(focused);
  const next = root.querySelector('[data-focus="next"]');
  const waiting = stays && focused.tabIndex < 0;
  const target = stays && !(waiting && next) ? focused : next;
  const fallback = root.querySelector('[data-focus="rest"]') ?? root.querySelector("h1, h2");
  const chosen = target ?? fallback;
  if (chosen instanceof HTMLElement && chosen !== document.activeElement) {
    chosen.focus({ preventScroll: true });
  }
}

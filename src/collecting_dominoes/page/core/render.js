// What is showing: one screen, and perhaps a dialog over it. Any change of state ends in `redraw`.

import { onBack } from "./back.js";
import { Renderer } from "./dom.js";
import { keepFocus } from "./focus.js";
import { animateChange } from "./motion.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{ draw: () => Child, leave?: () => void }} Screen */

const dialogElement = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));
const screenRenderer = new Renderer(/** @type {HTMLElement} */ (document.getElementById("screen")));
const dialogRenderer = new Renderer(dialogElement);

const shown = {
  /** @type {Screen} */
  screen: { draw: () => null },
  /** @type {Screen | null} */
  dialog: null,
  forgetBack: () => {},
  isStale: false,
};

/** Each is called once the screen is in the document. @type {Set<(screen: HTMLElement) => void>} */
export const whenDrawn = new Set();

export function redraw() {
  if (shown.isStale) return;
  shown.isStale = true;
  queueMicrotask(() => {
    shown.isStale = false;
    const { screen, dialog } = shown;
    const paintScreen = () => {
      paint(screenRenderer, screen.draw());
      for (const listener of whenDrawn) listener(screenRenderer.root);
    };
    if (!dialog) return keepFocus(screenRenderer.root, paintScreen);
    paintScreen();
    const content = dialog.draw();
    keepFocus(dialogElement, () => {
      paint(dialogRenderer, content);
      if (!dialogElement.open) dialogElement.showModal();
    });
  });
}

/**
 * @param {Renderer} renderer
 * @param {Child} content
 */
function paint(renderer, content) {
  animateChange(renderer.root, () => renderer.draw(content));
}

/** @param {() => Screen} open */
export function showScreen(open) {
  shown.screen.leave?.();
  closeDialog();
  screenRenderer.draw(null);
  shown.screen = open();
  scrollTo(0, 0);
  redraw();
}

/**
 * @param {() => Child} draw
 * @param {() => void} [leave] called once it has closed, or another has taken its place
 */
export function showDialog(draw, leave) {
  dialogRenderer.draw(null);
  dialogElement.scrollTop = 0;
  if (shown.dialog) shown.dialog.leave?.();
  else shown.forgetBack = onBack(closeDialog);
  shown.dialog = { draw, leave };
  redraw();
}

export function closeDialog() {
  const { dialog, forgetBack } = shown;
  shown.dialog = null;
  forgetBack();
  dialog?.leave?.();
  dialogElement.close();
  dialogRenderer.draw(null);
  redraw();
}

export const dialogIsOpen = () => shown.dialog !== null;

/** @param {string} path such as "game/1f2e" */
export function go(path) {
  location.hash = `#/${path}`;
}

// Escape closes it. By the time this is heard, another dialog may have opened.
dialogElement.addEventListener("close", () => dialogElement.open || closeDialog());

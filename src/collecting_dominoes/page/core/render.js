// What is showing: one screen, and perhaps a dialog over it. Any change of state ends in `redraw`.

import { onBack } from "./back.js";
import { Canvas } from "./dom.js";
import { keepFocus } from "./focus.js";
import { animateChange } from "./motion.js";
import { showPointer } from "./pointer.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{ draw: () => Child, leave?: () => void }} Screen */

const dialogElement = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));
const screenCanvas = new Canvas(/** @type {HTMLElement} */ (document.getElementById("screen")));
const dialogCanvas = new Canvas(dialogElement);

/** @type {Screen} */
let screen = { draw: () => null };
/** @type {(() => Child) | null} */
let dialog = null;
let dismissDialog = () => {};
let pending = false;

export function redraw() {
  if (pending) return;
  pending = true;
  queueMicrotask(() => {
    pending = false;
    const paintScreen = () => {
      paint(screenCanvas, screen.draw());
      showPointer(screenCanvas.root);
    };
    if (!dialog) return keepFocus(screenCanvas.root, paintScreen);
    paintScreen();
    const content = dialog();
    keepFocus(dialogElement, () => {
      paint(dialogCanvas, content);
      if (!dialogElement.open) dialogElement.showModal();
    });
  });
}

/**
 * @param {Canvas} canvas
 * @param {Child} content
 */
function paint(canvas, content) {
  animateChange(canvas.root, () => canvas.draw(content));
}

/** @param {() => Screen} open */
export function showScreen(open) {
  screen.leave?.();
  closeDialog();
  screenCanvas.draw(null);
  screen = open();
  scrollTo(0, 0);
  redraw();
}

/** @param {() => Child} draw */
export function showDialog(draw) {
  dialogCanvas.draw(null);
  if (!dialog) dismissDialog = onBack(closeDialog);
  dialog = draw;
  redraw();
}

export function closeDialog() {
  dismissDialog();
  dialog = null;
  dialogElement.close();
  dialogCanvas.draw(null);
  redraw();
}

export const dialogIsOpen = () => dialog !== null;

/** @param {string} path such as "game/1f2e" */
export function go(path) {
  location.hash = `#/${path}`;
}

// Escape closes it. By the time this is heard, another dialog may have opened.
dialogElement.addEventListener("close", () => dialogElement.open || closeDialog());

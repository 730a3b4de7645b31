// A part of a screen that has no address, and that Back closes.

import { onBack } from "./back.js";
import { redraw } from "./render.js";

export class Overlay {
  /** @type {(() => void) | null} */
  #dismiss = null;

  get isOpen() {
    return this.#dismiss !== null;
  }

  open() {
    this.#dismiss ??= onBack(() => this.close());
    scrollTo(0, 0);
    redraw();
  }

  close() {
    if (!this.#dismiss) return;
    this.#dismiss();
    this.#dismiss = null;
    redraw();
  }
}

// A part of a screen that has no address, and that Back closes.

import { onBack } from "./back.js";
import { redraw } from "./render.js";

export class Overlay {
  /** @type {(() => void) | null} */
  #dismiss = null;
  #onChange;

  constructor(onChange = () => {}) {
    this.#onChange = onChange;
  }

  get isOpen() {
    return this.#dismiss !== null;
  }

  open() {
    this.#dismiss ??= onBack(() => this.close());
    scrollTo(0, 0);
    this.#onChange();
    redraw();
  }

  close() {
    if (!this.#dismiss) return;
    this.#dismiss();
    this.#dismiss = null;
    this.#onChange();
    redraw();
  }
}

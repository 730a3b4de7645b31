// One button, pressed up to three times: a nudge, then the tile, then the move made for you.

import { tell } from "../core/announce.js";
import { say } from "../core/messages.js";
import { pointAt } from "../core/pointer.js";
import { redraw } from "../core/render.js";
import { button } from "../ui/button.js";
import { attempt } from "../ui/error-notice.js";
import { controlFor, inWords } from "./words.js";

/** @import { Hint } from "../types.d.ts" */

const STEPS = [
  ["bulb", "hint"],
  ["eye", "hint.more"],
  ["wand", "hint.do_it"],
];

export class Hinter {
  /** @type {Hint | null} */
  #hint = null;
  #step = 0;
  #position = "";
  #asking = false;
  #fetch;
  #makeMove;
  #onHelp;

  /**
   * @param {() => Promise<Hint | null>} fetch null if nothing could be better
   * @param {(hint: Hint) => unknown} makeMove
   * @param {(help: "hint" | "moved") => unknown} [onHelp]
   */
  constructor(fetch, makeMove, onHelp) {
    this.#onHelp = onHelp;
    this.#fetch = fetch;
    this.#makeMove = makeMove;
  }

  /**
   * What to show now. A hint lasts only as long as the position that it was for.
   * @param {unknown} position
   */
  draw(position) {
    const now = JSON.stringify(position);
    if (now !== this.#position) [this.#position, this.#step] = [now, 0];
    if (this.#step === 2 && this.#hint) pointAt(controlFor(this.#hint));
    const [picture, key] = STEPS[this.#hint ? this.#step : 0];
    const look = this.#step && this.#hint ? "gold" : "quiet";
    const props = { key: "hint", kind: "hint" };
    const control = button(picture, say(key), () => this.#press(), {
      look: `round ${look}`,
      props,
    });
    return { text: this.#text, control };
  }

  get #text() {
    if (!this.#step) return null;
    if (!this.#hint) return say("hint.already_best");
    return inWords(this.#step === 1 ? this.#hint.nudge : this.#hint.reason);
  }

  async #press() {
    if (this.#asking) return;
    if (this.#step && this.#hint) this.#step += 1;
    else await this.#ask();
    if (this.#hint && this.#step) this.#onHelp?.(this.#step === STEPS.length ? "moved" : "hint");
    if (this.#step === STEPS.length && this.#hint) {
      this.#step = 0;
      this.#makeMove(this.#hint);
    } else if (this.#text) tell(this.#text);
    redraw();
  }

  async #ask() {
    const position = this.#position;
    this.#asking = true;
    const hint = await attempt(this.#fetch);
    this.#asking = false;
    if (hint !== undefined && position === this.#position) [this.#hint, this.#step] = [hint, 1];
  }
}

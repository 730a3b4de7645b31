// One button, pressed up to three times: a nudge, then the tile, then the move made for you.

import { tell } from "../core/announce.js";
import { say } from "../core/messages.js";
import { pointAt } from "../core/pointer.js";
import { redraw } from "../core/render.js";
import { button } from "../ui/button.js";
import { attempt } from "../ui/error-notice.js";
import { showTileMove } from "../ui/guide-hand.js";
import { controlFor, inWords } from "./hint-text.js";

/** @import { Hint } from "../types.d.ts" */

/**
 * @typedef {object} HintSource
 * @property {() => unknown} position a hint lasts only while this stays the same, as JSON
 * @property {() => Promise<Hint | null>} fetch null if nothing could be better
 * @property {(hint: Hint) => unknown} makeMove
 * @property {(help: "hint" | "moved") => unknown} [onHelp]
 */

export class HintButton {
  /** @type {{ position: string, hint: Hint | null, showsTile: boolean } | null} */
  #last = null;
  #source;

  /** @param {HintSource} source */
  constructor(source) {
    this.#source = source;
  }

  get #current() {
    return this.#last?.position === JSON.stringify(this.#source.position()) ? this.#last : null;
  }

  get #text() {
    if (!this.#current) return null;
    const { hint, showsTile } = this.#current;
    return hint ? inWords(showsTile ? hint.reason : hint.nudge) : say("hint.already_best");
  }

  draw() {
    const { hint, showsTile } = this.#current ?? {};
    const further = showsTile ? ["wand", "hint.do_it"] : ["eye", "hint.more"];
    const [picture, key] = hint ? further : ["bulb", "hint"];
    const control = button(picture, say(key), () => this.#press(), {
      look: hint ? "round gold" : "round quiet",
      props: { key: "hint", kind: "hint" },
    });
    const props = hint &&
      showsTile && {
        ...pointAt(controlFor(hint)),
        ...(hint.tile && !hint.action && showTileMove(hint.tile, hint.suit)),
      };
    return { text: this.#text, control, props };
  }

  async #press() {
    const { fetch, makeMove, onHelp } = this.#source;
    const current = this.#current;
    if (current?.hint && current.showsTile) {
      this.#last = null;
      onHelp?.("moved");
      makeMove(current.hint);
    } else if (current?.hint) current.showsTile = true;
    else {
      const position = JSON.stringify(this.#source.position());
      const hint = await attempt(fetch);
      if (hint !== undefined) this.#last = { position, hint, showsTile: false };
    }
    if (this.#current?.hint) onHelp?.("hint");
    if (this.#text) tell(this.#text);
    redraw();
  }
}

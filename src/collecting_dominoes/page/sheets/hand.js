// A hand of real tiles. Tapping and typing make the one hand, which is scored as it changes.

import { ask } from "../core/api.js";
import { redraw } from "../core/render.js";
import { settings } from "../core/settings.js";
import { play } from "../core/sound.js";
import { addUpFirst } from "../ui/add-up.js";
import { attempt, clearProblem } from "../ui/error-notice.js";

/** @import { StandaloneHand } from "../ui/board/standalone-hand.js" */
/** @import { Grouping } from "../types.d.ts" */

export class RealHand {
  /** Whether it scores as the player groups it, and not at its best. */
  isOwn = false;
  /** The text that the tiles were last read from. */
  #read;
  /** How the tiles lay when the player last added them up. */
  #addedUp = "";

  /**
   * @param {StandaloneHand} loose
   * @param {string} [typed]
   */
  constructor(loose, typed) {
    this.loose = loose;
    this.#read = loose.tiles.join(" ");
    this.typed = typed ?? this.#read;
  }

  get tiles() {
    return this.loose.tiles;
  }

  /** @returns {Grouping | null} */
  get grouping() {
    const scored = this.loose.grouping;
    return this.isOwn ? scored : (scored?.best ?? null);
  }

  get isRead() {
    return this.typed === this.#read;
  }

  /** @param {string[]} tiles */
  hold(tiles) {
    this.typed = this.#read = tiles.join(" ");
    this.loose.hold(tiles);
    clearProblem();
    play("tap");
  }

  /** @param {string} tile */
  async toggle(tile) {
    if (!this.isRead && !(await this.read())) return;
    const { tiles } = this;
    this.hold(tiles.includes(tile) ? tiles.filter((each) => each !== tile) : [...tiles, tile]);
  }

  /** @param {string} text */
  type(text) {
    this.typed = text;
    // Half a tile is no fault while it is being typed. `read` says what is wrong in the end.
    this.#readTyped().then(redraw, () => {});
  }

  /** Resolves to whether the text can be read as tiles, and shows why if it cannot. */
  async read() {
    if (!this.isRead) await attempt(() => this.#readTyped());
    return this.isRead;
  }

  async #readTyped() {
    const text = this.typed;
    const { tiles } = await ask("POST", "score", { body: { tiles: text } });
    if (text !== this.typed || this.isRead) return;
    this.#read = text;
    this.loose.hold(tiles);
  }

  /** Whether the points are kept hidden, for the player to work out. */
  get awaitsAdding() {
    return settings.adding && this.tiles.length > 0 && this.#addedUp !== this.#lie;
  }

  /** @param {() => unknown} [goOn] */
  async addUp(goOn = () => {}) {
    if (!this.awaitsAdding) return goOn();
    await this.loose.trays.settled();
    return addUpFirst(this.grouping, () => {
      this.#addedUp = this.#lie;
      return goOn();
    });
  }

  get #lie() {
    return JSON.stringify([this.tiles, this.isOwn && this.loose.trays.laid]);
  }

  /** As the grouping board takes it. */
  get onBoard() {
    const { tiles, trays, couldJoin, grouping } = this.loose;
    return { tiles, trays, couldJoin, grouping: this.awaitsAdding ? null : grouping };
  }
}

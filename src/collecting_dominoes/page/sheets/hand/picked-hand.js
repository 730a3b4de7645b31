// A hand of real tiles that is tapped or typed in, and scored as it changes.

import { ask } from "../../core/client.js";
import { redraw } from "../../core/render.js";
import { play } from "../../core/sound.js";
import { countFirst } from "../../counting/dialog.js";
import { counts, player } from "../../players/store.js";
import { attempt, clearProblem } from "../../ui/error-notice.js";

/** @import { StandaloneHand } from "../../ui/board/standalone-hand.js" */

export class PickedHand {
  /** The text that the tiles were last read from. */
  #parsed;
  /** The `#arrangement` that the player last added up. */
  #addedUp = "";
  #onType;

  /**
   * @param {StandaloneHand} scored
   * @param {() => boolean} isOwnGrouping whether it scores as the player groups it, not at its best
   * @param {{ typed?: string, onType?: (typed: string) => void }} [text]
   */
  constructor(scored, isOwnGrouping, { typed, onType } = {}) {
    this.scored = scored;
    this.lanes = scored.lanes;
    this.isOwnGrouping = isOwnGrouping;
    this.#parsed = scored.tiles.join(" ");
    this.typed = typed ?? this.#parsed;
    this.#onType = onType;
  }

  get tiles() {
    return this.scored.tiles;
  }

  get grouping() {
    const { grouping } = this.scored;
    return this.isOwnGrouping() ? grouping : (grouping?.best ?? null);
  }

  get isParsed() {
    return this.typed === this.#parsed;
  }

  /** Whether the points are kept hidden, for the player to work out. */
  get awaitsAdding() {
    return counts(player()) && this.tiles.length > 0 && this.#addedUp !== this.#arrangement;
  }

  get #arrangement() {
    return JSON.stringify([this.tiles, this.isOwnGrouping() && this.lanes.laid]);
  }

  /** @param {string[]} tiles */
  hold(tiles) {
    this.typed = this.#parsed = tiles.join(" ");
    this.#onType?.(this.typed);
    this.scored.hold(tiles);
    clearProblem();
    play("tap");
  }

  /** @param {string} tile */
  async toggle(tile) {
    if (!this.isParsed && !(await this.check())) return;
    const { tiles } = this;
    this.hold(tiles.includes(tile) ? tiles.filter((each) => each !== tile) : [...tiles, tile]);
  }

  /** @param {string} text */
  type(text) {
    this.typed = text;
    this.#onType?.(text);
    // Half a tile is no error while it is being typed. `check` says what is wrong in the end.
    this.#parse().then(redraw, () => {});
  }

  /** Resolves to whether the text can be read as tiles, and shows why if it cannot. */
  async check() {
    if (!this.isParsed) await attempt(() => this.#parse());
    return this.isParsed;
  }

  async #parse() {
    const text = this.typed;
    const { tiles } = await ask("POST", "/api/score", { body: { tiles: text } });
    if (text !== this.typed || this.isParsed) return;
    this.#parsed = text;
    this.scored.hold(tiles);
  }

  /** @param {() => unknown} [then] */
  async addUp(then = () => {}) {
    if (!this.awaitsAdding) return then();
    await this.lanes.settled();
    const { grouping } = this;
    const goOn = () => {
      this.#addedUp = this.#arrangement;
      return then();
    };
    return attempt(async () => (grouping ? countFirst(grouping, goOn) : goOn()));
  }
}

// Checking the tiles that were read from a photograph. Doubts are asked about first.

import { tell } from "../../core/announce.js";
import { ask } from "../../core/client.js";
import { say } from "../../core/messages.js";
import { redraw } from "../../core/render.js";
import { play } from "../../core/sound.js";
import { StandaloneHand } from "../../ui/board/standalone-hand.js";
import { tileName } from "../../ui/tile.js";
import { shrinkPhoto } from "./pixels.js";

/** @typedef {{ tile: string, corners?: number[][], unsure: boolean }} Seen one that was added has no corners */

export class PhotoCheck {
  /** @type {{ address: string, width: number, height: number } | null} */
  photo = null;
  isReading = false;
  /** @type {Seen[]} */
  seen = [];
  /** The one that is being asked about. @type {Seen | undefined} */
  chosen;
  scored = new StandaloneHand({ tiles: [], laid: {} }, { withBest: true });

  /** @param {Map<string, string>} heldBy the name of whoever else holds a tile */
  constructor(heldBy) {
    this.heldBy = heldBy;
  }

  get tiles() {
    return this.seen.map(({ tile }) => tile);
  }

  get prompt() {
    const { chosen, seen } = this;
    if (this.isReading) return say("photo.reading");
    if (!seen.length) return say(this.photo ? "error.no_tiles_in_photo" : "photo.how");
    if (!chosen) return `${say("photo.found", { count: seen.length })} ${say("photo.mend")}`;
    const [tile, name] = [tileName(chosen.tile), this.heldBy.get(chosen.tile)];
    return name ? say("photo.held", { tile, name }) : say("photo.is_it", { tile });
  }

  /** @param {File} file */
  async read(file) {
    this.forget();
    const address = URL.createObjectURL(file);
    this.isReading = true;
    try {
      const { pixels, width, height } = await shrinkPhoto(file, address);
      this.photo = { address, width, height };
      redraw();
      const found = await ask("POST", "/api/photo", { query: { width }, body: pixels });
      this.seen = found.map((each) => ({
        ...each,
        unsure: each.unsure || this.heldBy.has(each.tile),
      }));
    } catch (error) {
      URL.revokeObjectURL(address);
      this.photo = null;
      throw error;
    } finally {
      this.isReading = false;
    }
    this.#askNext();
  }

  forget() {
    if (this.photo) URL.revokeObjectURL(this.photo.address);
    Object.assign(this, { photo: null, seen: [], chosen: undefined });
    redraw();
  }

  /** @param {Seen} seen */
  choose(seen) {
    this.chosen = seen;
    tell(this.prompt);
    redraw();
  }

  /** A tap in the whole set names the chosen tile, or else adds or takes away. @param {string} tile */
  toggle(tile) {
    const [{ chosen }, holder] = [this, this.seen.find((each) => each.tile === tile)];
    if (chosen) {
      if (holder) Object.assign(holder, { tile: chosen.tile, unsure: true });
      Object.assign(chosen, { tile, unsure: false });
    } else if (holder) return this.remove(holder);
    else this.seen.push({ tile, unsure: false });
    this.#askNext();
  }

  /** @param {Seen} seen */
  remove(seen) {
    this.seen = this.seen.filter((each) => each !== seen);
    this.#askNext();
  }

  #askNext() {
    this.chosen = this.seen.find(({ unsure }) => unsure);
    this.scored.hold(this.tiles);
    play("tap");
    tell(this.prompt);
    redraw();
  }
}

// Solving one grouping puzzle, wherever it came from. Any answer with the best score is right.

import { tell } from "../core/announce.js";
import { ask } from "../core/api.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { settings } from "../core/settings.js";
import { play } from "../core/sound.js";
import { recall, remember } from "../core/storage.js";
import { player } from "../players/store.js";
import { addUpFirst } from "../ui/add-up.js";
import { askIfDone, doneButton } from "../ui/board/done-button.js";
import { groupingBoard } from "../ui/board/draw.js";
import { moveTile } from "../ui/board/moves.js";
import { rememberedHand } from "../ui/board/standalone-hand.js";
import { attempt } from "../ui/error-notice.js";
import { showMove } from "../ui/guide-hand.js";
import { picture } from "../ui/player.js";
import { promptLine } from "../ui/prompt.js";
import { Hinter } from "./hinter.js";
import { MOST_STARS } from "./stars.js";

/** @import { Hand } from "../ui/board/hand-lanes.js" */
/** @import { Grouping } from "../types.d.ts" */

/** @typedef {"none" | "hint" | "moved"} Help */
/** @typedef {{ score: number, grouping: Grouping, stars: number, help: Help, player: string }} Result */

/**
 * @typedef {object} Manner
 * @property {(result: Result) => unknown} onDone if it fails, the answer can be given again
 * @property {{ id: string, picture: string }} [solver] if it is not the player of this tab
 * @property {boolean} [showCost]
 * @property {boolean} [mayFallShort] whether less than the best can be handed in
 * @property {(hand: Hand) => unknown} [guide] called at each drawing
 */

/** @typedef {{ help?: Help, missed?: boolean }} Tries */

/** By player and puzzle, until it is solved, so that neither a reload nor leaving forgets help. */
const allTries = () => recall("tries", /** @type {Record<string, Tries | undefined>} */ ({}));

export class Solving {
  /** Whoever began it finishes it. */
  #player;
  /** The trays that were last offered and were not the best. @type {object | null} */
  #missed = null;
  #key;
  #best;
  #manner;
  #hand;
  #hinter;

  /**
   * @param {{ name: string, tiles: string[], score: number }} puzzle
   * @param {Manner} manner
   */
  constructor({ name, tiles, score }, manner) {
    this.#player = manner.solver ?? player();
    this.#key = `${this.#player.id} ${name}`;
    this.#best = score;
    this.#manner = manner;
    this.#hand = rememberedHand(`puzzle.${this.#player.id}`, tiles);
    const { trays } = this.#hand;
    this.#hinter = new Hinter(
      () => ask("POST", "hint", { body: { tiles: tiles.join(" "), groups: trays.laid } }),
      ({ tile, suit }) => tile && moveTile(this.#shown, tile, suit),
      (help) => this.#tries.help === "moved" || this.#note({ ...this.#tries, help }),
    );
    tell(this.#task);
  }

  draw() {
    const { laid } = this.#hand.trays;
    const { text, control } = this.#hinter.draw(laid);
    const remark = text ?? (this.#missed === laid ? this.#notYet : null);
    // One who cannot read the remark is shown where help is. After a miss, a hint costs no star.
    if (remark && !text) showMove({ from: ".prompt + .button" });
    this.#manner.guide?.(this.#shown);
    return groupingBoard(this.#shown, {
      owner: picture(this.#player),
      action: doneButton(this.#hand, () => this.#check()),
      prompt: promptLine(remark ?? this.#task, { control, coaching: !!remark }),
      forMe: false,
      showCost: this.#manner.showCost,
    });
  }

  get #shown() {
    return { ...this.#hand, grouping: settings.adding ? null : this.#hand.grouping };
  }

  get #task() {
    return settings.adding ? say("puzzle.task") : say("puzzle.reach", { count: this.#best });
  }

  get #notYet() {
    const count = this.#hand.couldJoin;
    return count ? say("group.could_join", { count }) : say("puzzle.not_yet");
  }

  get #tries() {
    return allTries()[this.#key] ?? {};
  }

  /** @param {Tries | undefined} tries */
  #note(tries) {
    remember("tries", { ...allTries(), [this.#key]: tries });
  }

  async #check() {
    await this.#hand.trays.settled();
    const { grouping, trays } = this.#hand;
    if (!grouping) return;
    const finish = () => addUpFirst(grouping, () => attempt(() => this.#finish(grouping)));
    if (grouping.score === this.#best) return finish();
    this.#missed = trays.laid;
    this.#note({ ...this.#tries, missed: true });
    tell(this.#notYet);
    redraw();
    if (this.#manner.mayFallShort) askIfDone(this.#notYet, finish);
  }

  /** @param {Grouping} grouping */
  async #finish(grouping) {
    const { score } = grouping;
    const { help = "none", missed = false } = this.#tries;
    const lost = Number(missed || help !== "none") + Number(help === "moved");
    const stars = score === this.#best ? MOST_STARS - lost : 0;
    await this.#manner.onDone({ score, grouping, stars, help, player: this.#player.id });
    this.#note(undefined);
    remember(`puzzle.${this.#player.id}`, {});
    if (!stars) return;
    play("cheer");
    tell(`${say("puzzle.solved", { count: score })} ${say("stars", { count: stars })}`);
  }
}

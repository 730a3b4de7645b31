// Solving one grouping puzzle, wherever it came from. Any answer with the best score is right.

import { animal } from "../art/animal.js";
import { tell } from "../core/announce.js";
import { ask } from "../core/client.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { play } from "../core/sound.js";
import { stored } from "../core/storage.js";
import { Counting, sumsOf } from "../counting/counting.js";
import { drawCounting } from "../counting/draw.js";
import { counts, playerLike, stepOf } from "../players/store.js";
import { askIfDone, doneButton } from "../ui/board/done-button.js";
import { groupingBoard } from "../ui/board/draw.js";
import { moveTile } from "../ui/board/moves.js";
import { rememberedHand } from "../ui/board/standalone-hand.js";
import { attempt } from "../ui/error-notice.js";
import { showMove, showTileMove } from "../ui/guide-hand.js";
import { picture } from "../ui/player.js";
import { promptLine } from "../ui/prompt.js";
import { MOST_STARS } from "../ui/stars.js";
import { HintButton } from "./hint-button.js";

/** @import { Help, PuzzleTries } from "../core/stored-types.d.ts" */
/** @import { Grouping, ShownMove, Sum } from "../types.d.ts" */

/** @typedef {{ tiles: string[], score: number, grouping: Grouping, stars: number, help: Help }} Result */

/**
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {string[]} tiles
 * @property {number} score the best
 * @property {{ picture: string }} [host] the animal who set it
 * @property {boolean} [show_cost]
 * @property {ShownMove[] | null} [demonstration] moves for the guide hand to show, one at a time
 * @property {boolean} [mayFallShort] whether less than the best can be handed in
 * @property {boolean} [hints]
 * @property {Sums} [sums] in place of the player's own choice
 */

/**
 * What is asked once the puzzle is solved and saved, and before its stars are shown.
 * @typedef {object} Sums
 * @property {boolean} hidesPoints
 * @property {(grouping: Grouping) => Promise<Sum[]> | Sum[]} fetch
 * @property {() => Omit<import("../counting/counting.js").Options, "onEnd">} options
 */

/** @type {(player: import("../players/store.js").Player) => Sums} */
const ownSums = (player) => ({
  hidesPoints: counts(player),
  fetch: (grouping) => (counts(player) ? sumsOf(grouping) : []),
  options: () => ({ step: stepOf(player), maySkip: true }),
});

const NO_HINT = { text: null, control: null, props: {} };

export class PuzzleSolver {
  /** What was handed in, once it is saved and counted. @type {Result | null} */
  result = null;
  /** The lanes that were last offered and were not the best. @type {object | null} */
  #missed = null;
  /** @type {Counting | null} */
  #counting = null;
  #puzzle;
  #player;
  #save;
  #hand;
  #hints;

  /**
   * @param {Puzzle} puzzle
   * @param {{ id: string, name: string, picture: string }} player
   * @param {(result: Result) => unknown} save if it fails, the answer can be given again
   */
  constructor(puzzle, player, save) {
    this.#puzzle = puzzle;
    this.#player = player;
    this.#save = save;
    this.#hand = rememberedHand(stored.puzzleHand(player.id), puzzle.tiles);
    const { lanes, tiles } = this.#hand;
    this.#hints = new HintButton({
      position: () => lanes.changeCount,
      fetch: () =>
        ask("POST", "/api/hint", { body: { tiles: tiles.join(" "), groups: lanes.laid } }),
      makeMove: ({ tile, suit }) => tile && moveTile(this.#shown, tile, suit),
      onHelp: (help) => {
        if (this.#tries.help !== "moved") this.#tries = { ...this.#tries, help };
      },
    });
    tell(this.#task);
  }

  draw() {
    if (this.#counting) return drawCounting(this.#counting, this.#puzzle.host ?? this.#player);
    const { text, control, props } = this.#puzzle.hints === false ? NO_HINT : this.#hints.draw();
    const remark = text ?? (this.#missed === this.#hand.lanes.laid ? this.#notYet : null);
    // One who cannot read the remark is shown where help is. After a miss, a hint costs no star.
    const toHelp = remark && control && !text && showMove({ from: ".prompt + .button" });
    const guide = { ...props, ...toHelp, ...this.#demonstration };
    return groupingBoard(this.#shown, {
      owner: picture(this.#player),
      onlooker: animal(this.#puzzle.host ?? this.#player, this.#mood),
      action: doneButton(this.#hand, () => this.#check()),
      prompt: promptLine(remark ?? this.#task, { control, coaching: !!remark, props: guide }),
      forMe: false,
      showCost: this.#puzzle.show_cost,
    });
  }

  get #sums() {
    return this.#puzzle.sums ?? ownSums(playerLike(this.#player));
  }

  get #mood() {
    if (this.#shown.grouping?.score === this.#puzzle.score) return "pleased";
    return this.#hand.lanes.hasBegun ? "eyeing" : "idle";
  }

  get #demonstration() {
    const [{ demonstration, score }, { lanes, grouping }] = [this.#puzzle, this.#shown];
    const move = demonstration?.find(({ tile, suit }) => !lanes.laid[suit]?.includes(tile));
    if (demonstration && grouping?.score === score) return showMove({ from: "[data-done]" });
    return move && showTileMove(move.tile, move.suit);
  }

  get #shown() {
    return { ...this.#hand, grouping: this.#sums.hidesPoints ? null : this.#hand.grouping };
  }

  get #task() {
    return this.#sums.hidesPoints
      ? say("puzzle.task")
      : say("puzzle.reach", { count: this.#puzzle.score });
  }

  get #notYet() {
    const count = this.#hand.couldJoin;
    return count ? say("group.could_join", { count }) : say("puzzle.not_yet");
  }

  /**
   * Stored until the puzzle is solved, so that neither a reload nor leaving forgets help.
   * @returns {PuzzleTries}
   */
  get #tries() {
    return stored.puzzleTries.read()[`${this.#player.id} ${this.#puzzle.name}`] ?? {};
  }

  /** @param {PuzzleTries | undefined} tries */
  set #tries(tries) {
    const key = `${this.#player.id} ${this.#puzzle.name}`;
    stored.puzzleTries.write({ ...stored.puzzleTries.read(), [key]: tries });
  }

  async #check() {
    await this.#hand.lanes.settled();
    const { grouping, lanes } = this.#hand;
    if (!grouping) return;
    const finish = () => attempt(() => this.#finish(grouping));
    if (grouping.score === this.#puzzle.score) return finish();
    this.#missed = lanes.laid;
    this.#tries = { ...this.#tries, missed: true };
    tell(this.#notYet);
    redraw();
    if (this.#puzzle.mayFallShort) askIfDone(this.#notYet, finish);
  }

  /** @param {Grouping} grouping */
  async #finish(grouping) {
    const { score } = grouping;
    const { help = "none", missed = false } = this.#tries;
    const lost = Number(missed || help !== "none") + Number(help === "moved");
    const stars = score === this.#puzzle.score ? MOST_STARS - lost : 0;
    const result = { tiles: this.#hand.tiles, score, grouping, stars, help };
    await this.#save(result);
    const sums = stars ? await this.#sums.fetch(grouping) : [];
    this.#tries = undefined;
    stored.puzzleHand(this.#player.id).write({});
    const onEnd = () => this.#show(result);
    if (sums.length) this.#counting = new Counting(sums, { ...this.#sums.options(), onEnd });
    else onEnd();
  }

  /** @param {Result} result */
  #show(result) {
    this.result = result;
    redraw();
    if (!result.stars) return;
    play("cheer");
    tell(
      `${say("puzzle.solved", { count: result.score })} ${say("stars", { count: result.stars })}`,
    );
  }
}

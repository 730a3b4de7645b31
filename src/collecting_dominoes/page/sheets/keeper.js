// Keeps the score on one sheet: the round that is being entered, saving it, and deleting one.
//
// What has been tapped stays in this tab until it is saved or thrown away.

import { isRefusal, Refusal } from "../core/api.js";
import { say } from "../core/messages.js";
import { Overlay } from "../core/overlay.js";
import { redraw } from "../core/render.js";
import { tabMemory } from "../core/storage.js";
import { confirmFirst } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { asItWas } from "./entry.js";
import { Round, rowOf } from "./round.js";
import { StoredSheet } from "./stored.js";

/** @import { Sheet } from "../types.d.ts" */
/** @import { NewCell } from "./entry.js" */
/** @import { Draft } from "./round.js" */

/** @typedef {{ number: number, cells: (NewCell | null)[] }} Deleted */

const NOTHING_KEPT = {
  draft: /** @type {Draft | null} */ (null),
  deleted: /** @type {Deleted | null} */ (null),
  before: /** @type {number | null} */ (null),
  open: /** @type {boolean[]} */ ([]),
  isRefused: false,
};

export class ScoreKeeper {
  /** @type {Round | null} */
  round = null;
  isLoaded = false;
  flow = new Overlay();
  board = new Overlay();
  #name;
  #kept;

  /** @param {string} id */
  constructor(id) {
    this.#name = `sheet.${id}`;
    this.#kept = tabMemory.recall(this.#name, NOTHING_KEPT);
    this.stored = new StoredSheet(id, this.#kept.before);
    this.deleted = this.#kept.deleted;
    /** Whether the round could not be saved, because the sheet had moved on. */
    this.isRefused = this.#kept.isRefused;
  }

  async load() {
    await this.stored.fetch();
    const { draft, open } = this.#kept;
    if (draft) this.round = new Round(this.sheet, draft);
    for (const [at, layer] of [this.flow, this.board].entries()) if (open[at]) layer.open();
    this.isLoaded = true;
  }

  get sheet() {
    return /** @type {Sheet} */ (this.stored.page);
  }

  /** The round, if there is anything in it to lose. */
  get unsaved() {
    return this.round?.hasChanges ? this.round : null;
  }

  remember() {
    const { deleted, isRefused, flow, board, stored } = this;
    const draft = (flow.isOpen ? this.round : this.unsaved)?.draft ?? null;
    const open = [flow.isOpen, board.isOpen];
    tabMemory.remember(this.#name, { draft, deleted, isRefused, open, before: stored.before });
  }

  /**
   * @param {number} number
   * @param {number} player
   */
  open(number, player) {
    const { unsaved } = this;
    if (unsaved?.number === number) return this.carryOn(player);
    const begin = () => {
      [this.round, this.isRefused] = [Round.begin(this.sheet, number, player), false];
      this.flow.open();
    };
    if (!unsaved) return begin();
    const title = say("sheet.unsaved", { round: unsaved.number });
    const text = say("sheet.unsaved.ask");
    confirmFirst({ title, text, yes: ["bin", say("sheet.throw_away")] }, begin);
  }

  /** @param {number} [player] */
  carryOn(player) {
    if (!this.round) return;
    // The sheet may have a latecomer by now, or another way of scoring.
    const { draft } = this.round;
    this.round = new Round(this.sheet, { ...draft, player: player ?? draft.player });
    this.isRefused = false;
    this.flow.open();
  }

  throwAway() {
    [this.round, this.isRefused] = [null, false];
    this.flow.close();
    redraw();
  }

  save() {
    const { round } = this;
    if (!round?.hasChanges) return this.throwAway();
    return round.fits(this.sheet) ? this.saveAs(round.number, round.changes) : this.#refuse();
  }

  /**
   * @param {number} number
   * @param {(NewCell | null)[]} cells
   */
  saveAs(number, cells) {
    return attempt(async () => {
      try {
        await this.#setRound("PUT", number, cells);
        this.throwAway();
      } catch (error) {
        if (!isRefusal(error, "stale_sheet")) throw error;
        this.#refuse();
      }
    });
  }

  #refuse() {
    this.isRefused = true;
    this.flow.close();
  }

  /** @param {Round} round */
  delete(round) {
    const { number } = round;
    const cells = rowOf(this.sheet, number).map(asItWas);
    return attempt(async () => {
      try {
        if (!round.fits(this.sheet)) throw new Refusal(0, { code: "stale_sheet" });
        await this.stored.change("DELETE", `rounds/${number}`);
        [this.round, this.deleted] = [null, { number, cells }];
      } finally {
        this.flow.close();
      }
    });
  }

  /** @param {Deleted} deleted */
  undelete({ number, cells }) {
    const place = Math.min(number, this.sheet.round_count + 1);
    return attempt(() => this.#setRound("POST", place, cells));
  }

  /**
   * @param {string} method
   * @param {number} number
   * @param {(NewCell | null)[]} given
   */
  async #setRound(method, number, given) {
    const cells = this.sheet.players.map((_, at) => given[at] ?? null);
    if (number > this.sheet.round_count) this.stored.before = null;
    await this.stored.change(method, `rounds/${number}`, { cells });
    this.deleted = null;
  }
}

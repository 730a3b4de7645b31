// The state of one score sheet's screen, and its actions: entering, saving and deleting a round.
//
// The draft is stored in this tab until it is saved or thrown away.

import { ApiError, ask, isApiError } from "../core/client.js";
import { say } from "../core/messages.js";
import { Overlay } from "../core/overlay.js";
import { redraw } from "../core/render.js";
import { stored } from "../core/storage.js";
import { confirmDone } from "../ui/board/done-button.js";
import { confirmFirst } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { SheetClient } from "./client.js";
import { Draft, newDraft, rowOf } from "./round/draft.js";

/** @import { Deletion, Sheet } from "../types.d.ts" */
/** @import { NewCell, RoundDraft, SheetEdits } from "../core/stored-types.d.ts" */

const UNDO_OFFERED_SECONDS = 15 * 60;

export class SheetEditor {
  /** @type {Draft | null} */
  draft = null;
  /** What was just taken off this sheet, to offer back. @type {Deletion | undefined} */
  removed;
  /** A round that the first release deleted, and kept in this tab. @type {SheetEdits["deleted"]} */
  deleted = null;
  /** Whether the draft could not be saved, because the sheet was changed elsewhere. */
  isRefused = false;
  isLoaded = false;
  roundScreen = new Overlay(() => this.#changed());
  board = new Overlay(() => this.#changed());

  /** @param {string} id */
  constructor(id) {
    this.client = new SheetClient(id);
  }

  async load() {
    const edits = stored.sheetEdits(this.client.id).read();
    await this.client.fetch(edits.before);
    await this.#findRemoved();
    [this.deleted, this.isRefused] = [edits.deleted, edits.isRefused];
    this.draft = edits.draft && this.#draftOf(edits.draft);
    if (edits.open[0]) this.roundScreen.open();
    if (edits.open[1]) this.board.open();
    this.isLoaded = true;
  }

  #changed() {
    if (!this.isLoaded) return;
    const { deleted, isRefused, roundScreen, board, client } = this;
    const draft = (roundScreen.isOpen ? this.draft : this.unsaved)?.state ?? null;
    const [open, before] = [[roundScreen.isOpen, board.isOpen], client.before];
    stored.sheetEdits(client.id).write({ draft, deleted, isRefused, open, before });
    redraw();
  }

  /** @param {RoundDraft} state */
  #draftOf(state) {
    return new Draft(this.sheet, state, () => this.#changed());
  }

  get sheet() {
    return /** @type {Sheet} */ (this.client.page);
  }

  /** The draft, if there is anything in it to lose. */
  get unsaved() {
    return this.draft?.hasChanges ? this.draft : null;
  }

  /** @param {number} before the round that the page stops short of */
  async turnPage(before) {
    await attempt(() => this.client.fetch(before > this.sheet.round_count ? null : before));
    this.#changed();
  }

  /** @type {(number: number, player: number) => void} */
  openCell(number, player) {
    const { unsaved } = this;
    if (unsaved?.number === number) return this.edit({ ...unsaved.state, player });
    const begin = () => this.edit(newDraft(this.sheet, number, player));
    if (!unsaved) return begin();
    const title = say("sheet.unsaved", { round: unsaved.number });
    const text = say("sheet.unsaved.ask");
    confirmFirst({ title, text, yes: ["bin", say("sheet.throw_away")] }, begin);
  }

  /**
   * An old draft is built anew too: the sheet may have another player by now, or another scoring.
   * @param {RoundDraft} state
   */
  edit(state) {
    [this.draft, this.isRefused] = [this.#draftOf(state), false];
    this.roundScreen.open();
  }

  /**
   * Goes to whatever the draft still needs: grouping, adding up, the next player, or saving.
   * @param {Draft} draft
   */
  async next(draft) {
    const { entry } = draft;
    if (!(await entry.check())) return;
    if (entry.needsGrouping) return this.board.open();
    const passOn = () => {
      const player = draft.nextPlayer;
      this.board.close();
      if (player !== undefined) return draft.turnTo(player);
      if (!draft.hasChanges) return this.throwAway();
      if (draft.conflictsWith(this.sheet)) return this.#closeRound(draft, true);
      return this.saveAs(draft.number, draft.changedCells);
    };
    return entry.awaitsAdding ? entry.hand.addUp(passOn) : passOn();
  }

  /** @param {Draft} draft */
  finishGrouping(draft) {
    const { entry } = draft;
    const couldJoin = () => (entry.change ? entry.hand.scored.couldJoin : 0);
    return confirmDone(entry.hand.lanes, couldJoin, () => {
      entry.markGrouped();
      return this.next(draft);
    });
  }

  throwAway() {
    this.#closeRound(null, false);
  }

  /** @type {(draft: Draft | null, isRefused: boolean) => void} */
  #closeRound(draft, isRefused) {
    [this.draft, this.isRefused] = [draft, isRefused];
    this.roundScreen.close();
    this.#changed();
  }

  /** @type {(number: number, cells: (NewCell | null)[]) => Promise<unknown>} */
  saveAs(number, cells) {
    return attempt(async () => {
      try {
        await this.client.writeRound("PUT", number, cells);
        this.throwAway();
        await this.#findRemoved();
      } catch (error) {
        if (!isApiError(error, "stale_sheet")) throw error;
        this.#closeRound(this.draft, true);
      }
    });
  }

  /** @param {Draft} draft */
  async delete(draft) {
    const { number } = draft;
    await attempt(async () => {
      if (draft.conflictsWith(this.sheet)) throw new ApiError(0, { code: "stale_sheet" });
      await this.client.deleteRound(number);
      this.draft = null;
      await this.#findRemoved();
    });
    this.#closeRound(this.draft, false);
  }

  /** A score that was only corrected can be put back too, but is not worth a notice. */
  async #findRemoved() {
    const since = Date.now() / 1000 - UNDO_OFFERED_SECONDS;
    const all = await ask("GET", "/api/deleted");
    const last = all.find(({ sheet, updated }) => sheet === this.client.id && updated > since);
    const isGone = last?.kind === "round" || rowOf(this.sheet, last?.round ?? 0).includes(null);
    this.removed = isGone ? last : undefined;
  }

  /** @param {Deletion} removed */
  putBack({ id }) {
    return attempt(async () => {
      await ask("POST", "/api/deleted/{deletion_id}/undo", { params: { deletion_id: id } });
      await this.client.fetch();
      await this.#findRemoved();
    });
  }

  /** @param {NonNullable<SheetEdits["deleted"]>} deleted */
  undelete({ number, cells }) {
    return attempt(async () => {
      await this.client.writeRound("POST", Math.min(number, this.sheet.round_count + 1), cells);
      this.deleted = null;
      this.#changed();
    });
  }
}

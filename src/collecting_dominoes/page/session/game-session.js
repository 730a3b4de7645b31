// The state of one game on this device: the server's latest view, and the view to show.

import { forgetAnnouncements } from "../core/announce.js";
import { isBigScreen } from "../core/big-screen.js";
import { ask, isApiError } from "../core/client.js";
import { redraw } from "../core/render.js";
import { counts, playerLike } from "../players/store.js";
import { HandLanes } from "../ui/board/hand-lanes.js";
import { attempt } from "../ui/error-notice.js";
import { saveGrouping } from "./actions.js";
import { Connection } from "./connection.js";
import { LastResult } from "./last-result.js";
import { Narrator } from "./narrator.js";
import { Pacer } from "./pacer.js";

/** @import { View } from "../types.d.ts" */
/** @import { Hand } from "../ui/board/hand-lanes.js" */

export class GameSession {
  /** @type {View | null} */
  latest = null;
  /** The seat that must lift the cover before its hand is shown. @type {number | null} */
  coveredFor = null;
  /** Whether a request is under way. Meanwhile the main buttons do nothing. */
  busy = false;
  /** @type {HandLanes | null} */
  lanes = null;
  /** The last round's result, while it is shown in place of the next round. @type {View | null} */
  #result = null;
  #lastResult;
  #onChange;
  #narrator = new Narrator();
  #pacer = new Pacer(
    (view, event) => this.#narrator.report(view, event),
    () => this.#show(),
  );

  /**
   * @param {string} id
   * @param {() => void} onChange called when `shown` or `busy` may have changed
   */
  constructor(id, onChange) {
    // A big screen holds no seat, whichever its device holds, so it never asks for a token.
    const asWatcher = isBigScreen() && { held: [], on_loan: [], host: false };
    this.#onChange = onChange;
    this.#lastResult = new LastResult(id, () => this.latest && this.#receive(this.latest));
    this.connection = new Connection(id, (view) => this.#receive({ ...view, ...asWatcher }));
    this.connection.open();
  }

  /**
   * The view to draw. Until the next seat's view arrives, it is the last one's without its hand.
   * @returns {View | null}
   */
  get shown() {
    const view = this.#result ?? this.#pacer.shown;
    if (!view || view.seat === this.connection.seat) return view;
    return { ...view, seat: null, hand: [], drawn: null, legal_actions: [], grouping: null };
  }

  /** @returns {Hand | null} */
  get hand() {
    const { shown, lanes } = this;
    if (!shown || shown.seat === null || !lanes) return null;
    const grouping = counts(playerLike(shown.seats[shown.seat])) ? null : shown.grouping;
    return { tiles: shown.hand, lanes, grouping, couldJoin: shown.could_join };
  }

  /** Whether the others have gone on to another round or game than the one that is shown. */
  get isBehind() {
    return !!(this.#result ?? this.latest?.rematch) && !this.busy;
  }

  /** Whether this screen only watches, so that there may be nobody at it to press anything. */
  get isWatcher() {
    const { latest } = this;
    return !!latest && !latest.host && !latest.held.length && !latest.on_loan.length;
  }

  hurry() {
    this.#pacer.hurry();
  }

  uncover() {
    if (this.coveredFor === null) return;
    this.connection.follow(this.coveredFor);
    this.coveredFor = null;
    redraw();
  }

  /**
   * Send one request at a time, each after the lanes have been saved.
   * @param {() => Promise<unknown>} request
   */
  async send(request) {
    if (this.busy) return;
    this.busy = true;
    await attempt(async () => {
      try {
        await this.lanes?.settled();
        await request();
      } catch (error) {
        // Another tab or player got there first, and the stream is bringing the news.
        if (!isApiError(error, "stale_version")) throw error;
      } finally {
        this.busy = false;
        if (this.latest) this.#onChange();
      }
    });
  }

  nextRound() {
    if (this.#result || !this.latest) return this.catchUp();
    const body = { version: this.latest.version };
    this.#lastResult.goOnTo(this.latest.round + 1);
    return this.send(() =>
      this.connection.send((as) => ask("POST", "/api/games/{game_id}/rounds", { ...as, body })),
    );
  }

  /** Leave the result for whatever the others are playing now. */
  catchUp() {
    if (!this.latest) return;
    if (this.latest.rematch) return location.replace(`#/game/${this.latest.rematch}`);
    this.#lastResult.goOnTo(this.latest.round);
    this.#receive(this.latest);
  }

  leave() {
    this.connection.close();
    this.#pacer.stop();
    this.latest = null;
  }

  /** @param {View} view */
  #receive(view) {
    // Each seat and each round has new lanes, with nothing to undo.
    const isSameHand = view.seat === this.latest?.seat && view.round === this.latest.round;
    if (isSameHand) this.lanes?.adopt(view.trays);
    else this.lanes = newLanes(this.connection, view);
    this.latest = view;
    this.#result = this.#lastResult.unseenIn(view);
    if (!this.#result) return this.#pacer.follow(view);
    this.#pacer.stop();
    this.#show();
  }

  #show() {
    if (!this.shown) return;
    this.#followSeat(this.shown);
    this.#narrator.prompt(this.shown, this.coveredFor);
    this.#onChange();
  }

  /**
   * Turn to the seat that is wanted now, behind the cover if the screen is shared.
   * @param {View} view
   */
  #followSeat(view) {
    const seat = seatToShow(view, this.connection.seat);
    if (seat === null) this.coveredFor = null;
    if (seat === this.connection.seat || (!this.#result && this.#pacer.isShowingOwnMove)) return;
    const isCovered = view.held.length > 1 && !view.options.open_hands;
    const next = isCovered ? null : seat;
    this.coveredFor = isCovered ? seat : null;
    if (next === this.connection.seat) return;
    forgetAnnouncements();
    this.connection.follow(next);
  }
}

/**
 * @param {Connection} connection
 * @param {View} view
 */
function newLanes(connection, { seat, round, trays, options }) {
  const findBest = async () =>
    (await ask("POST", "/api/games/{game_id}/best", await connection.as(seat))).groups;
  return new HandLanes(trays, {
    save: (groups) => saveGrouping(connection, seat, { groups, round, done: false }),
    findBest: options.hints ? findBest : null,
  });
}

/**
 * Of the seats that this device holds, the one whose hand belongs on the screen.
 * @param {View} view
 * @param {number | null} showing
 */
function seatToShow({ phase, held, to_move, done, options }, showing) {
  if (phase === "lobby") return null;
  if (held.length <= 1) return held[0] ?? null;
  const waitedFor = held.filter((seat) => (phase === "play" ? seat === to_move : !done[seat]));
  if (showing !== null && waitedFor.includes(showing)) return showing;
  return waitedFor[0] ?? (options.open_hands && phase === "play" ? (showing ?? held[0]) : null);
}

// A session at one game: views come in over the link, and leave as the moment that is to be drawn.

import { isBigScreen } from "../core/big-screen.js";
import { redraw } from "../core/render.js";
import { Connection } from "./connection.js";
import { Cover } from "./cover.js";
import { LastResult } from "./last-result.js";
import { Narrator } from "./narrator.js";
import { OwnHand } from "./own-hand.js";
import { Pacer } from "./pacer.js";
import { Requests } from "./requests.js";

/** @import { View } from "../types.d.ts" */

export class GameSession {
  /** The latest from the server. @type {View | null} */
  view = null;
  /** The result that is shown in its place, while the next round is played. @type {View | null} */
  #result = null;
  #lastResult;
  #cover;
  #ownHand;
  #narrator = new Narrator();
  #pacer = new Pacer(
    (event) => this.view && this.#narrator.report(this.view, event),
    () => this.#show(),
  );

  /** @param {string} id */
  constructor(id) {
    // A big screen holds no seat, whichever its device holds, so it never asks for a token.
    const asWatcher = isBigScreen() && { held: [], on_loan: [], host: false };
    this.#lastResult = new LastResult(id, () => this.#lookAgain());
    this.link = new Connection(id, (view) => this.#receive({ ...view, ...asWatcher }));
    this.#cover = new Cover(this.link);
    this.#ownHand = new OwnHand(this.link);
    this.requests = new Requests(this.link, this.#ownHand, () => this.view);
    this.link.open();
  }

  /** The table as it should be drawn now. It holds a hand only if that hand may be seen. */
  get moment() {
    const moment = this.#result ?? this.#pacer.moment;
    return moment && this.#cover.over(moment);
  }

  get hand() {
    return this.#ownHand.at(this.moment);
  }

  get coveredFor() {
    return this.#cover.seat;
  }

  /** While this holds, the main buttons do nothing. */
  get busy() {
    return this.requests.sending;
  }

  /** Whether the table has gone on to another round or game than the one that is shown. */
  get isBehind() {
    return !!(this.#result ?? this.view?.rematch);
  }

  /** Whether this screen only looks on, so that there may be nobody at it to press anything. */
  get isOnlooker() {
    return !!this.view && !this.view.host && !this.view.held.length && !this.view.on_loan.length;
  }

  hurry() {
    this.#pacer.hurry();
  }

  uncover() {
    this.#cover.lift();
    redraw();
  }

  dealNextRound() {
    if (this.#result) return this.catchUp();
    this.#lastResult.goOnTo((this.view?.round ?? 0) + 1);
    return this.requests.deal();
  }

  /** Leave the result for whatever the table is playing now. */
  catchUp() {
    if (!this.view) return;
    if (this.view.rematch) return location.replace(`#/game/${this.view.rematch}`);
    this.#lastResult.goOnTo(this.view.round);
    this.#lookAgain();
  }

  leave() {
    this.link.close();
    this.#pacer.stop();
    this.view = null;
  }

  /** @param {View} view */
  #receive(view) {
    this.view = view;
    this.#ownHand.follow(view);
    this.#result = this.#lastResult.behind(view);
    if (!this.#result) return this.#pacer.follow(view);
    this.#pacer.stop();
    this.#show();
  }

  #lookAgain() {
    if (this.view) this.#receive(this.view);
  }

  #show() {
    const moment = this.#result ?? this.#pacer.moment;
    if (!moment) return;
    this.#cover.follow(moment, !this.#result && this.#pacer.showingOurMove);
    this.#narrator.prompt(this.#cover.over(moment), this.coveredFor);
    redraw();
  }
}

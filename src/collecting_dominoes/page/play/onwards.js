// The way on from a result, and word of it when others have gone on already.

import { tell } from "../core/announce.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { button, MAIN } from "../ui/button.js";

/** @import { View } from "../types.d.ts" */
/** @import { GameSession } from "../session/game-session.js" */

/** How long a screen with nobody at it keeps a counted result, once the table has gone on. */
const STAY_MS = 8000;

export class Onwards {
  #timer = 0;
  #stays = false;
  #isTold = false;
  #session;

  /** @param {GameSession} session */
  constructor(session) {
    this.#session = session;
    document.addEventListener("visibilitychange", redraw);
  }

  /**
   * @param {View} view
   * @param {boolean} counted
   */
  draw(view, counted) {
    const session = this.#session;
    const isBehind = session.isBehind && !session.busy;
    this.#keepTime(isBehind && counted && session.isOnlooker && !this.#stays && !document.hidden);
    return [this.#wayOn(view, isBehind), isBehind && this.#news(view, counted)];
  }

  stop() {
    this.#keepTime(false);
    document.removeEventListener("visibilitychange", redraw);
  }

  /** @param {boolean} runs */
  #keepTime(runs) {
    if (runs) this.#timer ||= setTimeout(() => this.#session.catchUp(), STAY_MS);
    else {
      clearTimeout(this.#timer);
      this.#timer = 0;
    }
  }

  /**
   * @param {View} view
   * @param {boolean} isBehind
   */
  #wayOn({ held, host, phase }, isBehind) {
    const session = this.#session;
    if (session.isOnlooker) return null;
    const look = { ...MAIN, off: session.busy };
    if (!held.length && isBehind)
      return button("eye", say("next.watch"), () => session.catchUp(), look);
    if (!held.length && !host) return null;
    return phase === "finished"
      ? button("restart", say("play_again"), () => session.requests.playAgain(), look)
      : button("forward", say("next_round"), () => session.dealNextRound(), look);
  }

  /**
   * @param {View} view
   * @param {boolean} counted
   */
  #news(view, counted) {
    const session = this.#session;
    const text = say(view.phase === "finished" ? "next.game_begun" : "next.round_begun");
    if (counted && !this.#isTold) tell(text);
    this.#isTold ||= counted;
    const isAwaited = view.held.some((seat) => seat === session.view?.to_move);
    const stay = () => {
      this.#stays = true;
      redraw();
    };
    return h(
      "div.gone-on",
      {},
      h("p", {}, text, isAwaited && ` ${say("next.your_turn")}`),
      session.isOnlooker && [
        h("div.time-left", {
          class: !!this.#timer && "running",
          style: { "--stay": `${STAY_MS}ms` },
        }),
        h(
          "div.row",
          {},
          button("eye", say("next.watch"), () => session.catchUp(), { look: "quiet" }),
          button("pause", say("next.stay"), stay, { look: "quiet", off: this.#stays }),
        ),
      ],
    );
  }
}

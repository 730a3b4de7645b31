// The state of the score screen. Every hand is counted at once: a group lights up, its points fly
// to the player's score, and the next group follows. Then a watcher's screen may go on by itself.

import { sing } from "../art/animal.js";
import { tell } from "../core/announce.js";
import { prefersStillness } from "../core/motion.js";
import { redraw } from "../core/render.js";
import { paceMs } from "../core/settings.js";
import { play } from "../core/sound.js";
import { partsOf } from "../ui/grouping.js";
import { goneOnText, STAY_MS } from "./go-on.js";
import { spokenScores, winnersOf } from "./winner.js";

/** @import { View } from "../types.d.ts" */
/** @import { GameSession } from "../session/game-session.js" */

const FLYING_MS = 400;
const SINGS_AFTER_MS = 600;

/** Outlasts the screen, so that a round is not counted again after a review. @type {Set<string>} */
const countedRounds = new Set();

export class Scoring {
  /** The seats whose best grouping is being shown. @type {Set<number>} */
  showingBest = new Set();
  /** Whether a watcher has asked to stay at this result. */
  stays = false;
  /** Runs while a watcher's screen is about to go on. */
  goOnTimer = 0;
  /** 0 is the pause before the count. Then each part of a hand has two steps: lit, and flying. */
  #step = 0;
  #stepTimer = 0;
  #toldOfNextRound = false;
  #session;
  #view;
  #hands;

  /**
   * @param {GameSession} session
   * @param {View} view one with results
   */
  constructor(session, view) {
    this.round = view.round;
    this.#session = session;
    this.#view = view;
    this.#hands = (view.results ?? []).map(({ grouping }) => partsOf(grouping));
    const name = `${view.id}/${view.round}`;
    if (countedRounds.has(name)) this.#step = Infinity;
    else this.#countTo(prefersStillness() ? Infinity : 0);
    countedRounds.add(name);
  }

  get isCounted() {
    return this.#step > 2 * Math.max(...this.#hands.map((parts) => parts.length));
  }

  /** How many parts of each hand show their points. */
  get lit() {
    return this.isCounted ? Infinity : Math.ceil(this.#step / 2);
  }

  /** The points that are on their way to each seat's score. */
  get flying() {
    return this.#step % 2 === 0 ? this.#hands.map((parts) => parts[this.lit - 1]?.points) : [];
  }

  /** The points of each seat that have yet to arrive. */
  get toCome() {
    return this.#hands.map((parts) =>
      parts.slice(Math.max(this.lit - 1, 0)).reduce((sum, part) => sum + part.points, 0),
    );
  }

  hurry() {
    if (!this.isCounted) this.#countTo(Infinity);
  }

  /** @param {number} seat */
  toggleBest(seat) {
    if (!this.showingBest.delete(seat)) this.showingBest.add(seat);
    redraw();
  }

  stay() {
    this.stays = true;
    this.update();
  }

  /** Once the count is over, say if the others have gone on, and take a watcher after them. */
  update() {
    const isLeftBehind = this.isCounted && this.#session.isBehind;
    if (isLeftBehind && !this.#toldOfNextRound) tell(goneOnText(this.#view));
    this.#toldOfNextRound ||= isLeftBehind;
    if (isLeftBehind && this.#session.isWatcher && !this.stays && !document.hidden) {
      this.goOnTimer ||= setTimeout(() => this.#session.catchUp(), STAY_MS);
    } else {
      clearTimeout(this.goOnTimer);
      this.goOnTimer = 0;
    }
    redraw();
  }

  stop() {
    clearTimeout(this.#stepTimer);
    clearTimeout(this.goOnTimer);
  }

  #letRivalSing() {
    const { seats } = this.#view;
    const winners = winnersOf(this.#view);
    const rival = seats.findIndex((seat) => seat.bot);
    const singer = rival < 0 ? winners[0] : rival;
    sing(seats[singer], winners.includes(singer) ? "pleased" : "clapping");
  }

  /** @param {number} step */
  #countTo(step) {
    clearTimeout(this.#stepTimer);
    this.#step = step;
    if (this.isCounted) {
      play("cheer");
      this.#stepTimer = setTimeout(() => this.#letRivalSing(), SINGS_AFTER_MS);
      tell(spokenScores(this.#view));
    } else {
      if (step % 2) play("count");
      const pause = step > 0 && step % 2 === 0 ? FLYING_MS : paceMs() * 0.7;
      this.#stepTimer = setTimeout(() => this.#countTo(step + 1), pause);
    }
    this.update();
  }
}

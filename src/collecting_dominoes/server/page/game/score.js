// The scoring: hands are shown and counted up, group by group, onto the sheet.

import { tell } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { figure, listOf, say } from "../lib/messages.js";
import { prefersStillness } from "../lib/motion.js";
import { beat } from "../lib/settings.js";
import { play } from "../lib/sound.js";
import { redraw } from "../lib/stage.js";
import { button, icon } from "../parts/button.js";
import { downloadButton } from "../parts/files.js";
import { drawGrouping, partsOf } from "../parts/grouping.js";
import { labelOf, nameOf, picture, sayOf } from "../parts/player.js";
import { speakButton } from "../parts/prompt.js";
import { drawSheet } from "../parts/sheet.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Result, View } from "../lib/types.js" */
/** @import { Sitting } from "./sitting.js" */

const CONFETTI = 28;

/** Rounds are not counted up again on the way back from a review. @type {Set<string>} */
const countedRounds = new Set();

export class Scoring {
  /** How many parts of each hand have been counted. */
  #counted = 0;
  #timer = 0;
  /** The seats whose best grouping is being shown. @type {Set<number>} */
  #showingBest = new Set();
  #view;
  #results;
  #parts;

  /** @param {View} view one with results */
  constructor(view) {
    this.round = view.round;
    this.#view = view;
    this.#results = view.results ?? [];
    this.#parts = Math.max(...this.#results.map(({ grouping }) => partsOf(grouping).length));
    const name = `${view.id}/${view.round}`;
    if (countedRounds.has(name)) this.#counted = Infinity;
    else this.#countTo(prefersStillness() ? Infinity : 0);
    countedRounds.add(name);
  }

  get #finished() {
    return this.#counted > this.#parts;
  }

  hurry() {
    if (!this.#finished) this.#countTo(Infinity);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {number} counted */
  #countTo(counted) {
    this.stop();
    this.#counted = counted;
    if (counted) play(this.#finished ? "cheer" : "count");
    if (this.#finished) tell(spokenScores(this.#view));
    else this.#timer = setTimeout(() => this.#countTo(counted + 1), beat() * 0.7);
    redraw();
  }

  /**
   * @param {Sitting} sitting
   * @param {View} view
   */
  draw(sitting, view) {
    const winners = this.#finished ? winnersOf(view) : [];
    return h(
      "div.scoring",
      {},
      this.#finished && confetti(),
      h(
        "div.verdict",
        {},
        h(
          "div.headline",
          {},
          h(
            "span.pictures",
            {},
            winners.map((seat) => picture(view.seats[seat])),
          ),
          h("h2", { tabindex: -1 }, this.#finished ? headline(view) : say("score.counting")),
          speakButton(spokenScores(view)),
        ),
        onwards(sitting, view),
      ),
      h(
        "div.results",
        {},
        this.#results.map((result, seat) => this.#result(view, result, seat)),
      ),
      h("div.stack", {}, h("div.card", {}, this.#sheet(view)), keepsakes(view)),
    );
  }

  /** @param {Result} result */
  #pointsSoFar({ grouping }) {
    if (this.#finished) return grouping.score;
    const counted = partsOf(grouping).slice(0, this.#counted);
    return counted.reduce((sum, part) => sum + part.points, 0);
  }

  /**
   * @param {View} view
   * @param {Result} result
   * @param {number} seat
   */
  #result(view, result, seat) {
    const showingBest = this.#showingBest.has(seat);
    const score = showingBest ? result.best.score : this.#pointsSoFar(result);
    const grouping = showingBest ? result.best : result.grouping;
    return h(
      "div.result",
      {
        class: this.#finished && result.won && "won",
        role: "group",
        "aria-label": labelOf(view, seat),
      },
      h(
        "div.result-head",
        {},
        picture(view.seats[seat]),
        h("h3.name", {}, labelOf(view, seat)),
        h("strong.sum", { kind: score, class: showingBest && "supposed" }, figure(score)),
      ),
      drawGrouping(grouping, { counted: this.#counted, moving: true }),
      !view.seats[seat].bot &&
        h(
          "div.row",
          { class: !this.#finished && "unready" },
          this.#bestOffer(result, seat),
          reviewButton(view, seat),
        ),
    );
  }

  /**
   * @param {Result} result
   * @param {number} seat
   * @returns {Child}
   */
  #bestOffer({ grouping, best }, seat) {
    if (grouping.score === best.score) return h("p.praise", {}, icon("star"), say("score.is_best"));
    const showing = this.#showingBest.has(seat);
    const flip = () => {
      this.#showingBest[showing ? "delete" : "add"](seat);
      redraw();
    };
    const word = showing
      ? say("score.show_mine", { score: grouping.score })
      : say("score.show_best", { score: best.score });
    return button("eye", word, flip, { look: "quiet" });
  }

  /** @param {View} view */
  #sheet(view) {
    const latest = this.#results.map((result) => this.#pointsSoFar(result));
    const uncounted = this.#results.map(({ grouping }, seat) => grouping.score - latest[seat]);
    return drawSheet({
      players: view.seats.map((seat, at) => [
        picture(seat),
        h("span.unseen", {}, labelOf(view, at)),
      ]),
      rounds: [...view.sheet.slice(0, -1), latest].map((scores) => scores.map(figure)),
      totals: view.totals.map((sum, seat) => sum - uncounted[seat]),
      leaders: this.#finished ? view.leaders : [],
    });
  }
}

/** @param {View} view */
const winnersOf = (view) =>
  view.phase === "finished"
    ? view.winners
    : (view.results ?? []).flatMap((result, seat) => (result.won ? [seat] : []));

/** @param {View} view */
function headline(view) {
  const winners = winnersOf(view);
  const key = view.phase === "finished" ? "score.wins" : "score.wins_round";
  if (winners.length === 1) return sayOf(view, winners[0], key);
  return say(`${key}.shared`, { names: listOf(winners.map((seat) => nameOf(view.seats[seat]))) });
}

/** @param {View} view */
function spokenScores(view) {
  const scores = (view.results ?? []).map(({ grouping }, seat) =>
    sayOf(view, seat, "score.scored", { count: grouping.score }),
  );
  return [headline(view), ...scores].join(" ");
}

/**
 * @param {Sitting} sitting
 * @param {View} view
 */
function onwards(sitting, view) {
  const look = { look: "big gold wide", off: sitting.busy, next: true };
  if (!view.host && !view.held.length) return null;
  return view.phase === "finished"
    ? button("restart", say("play_again"), () => sitting.playAgain(), look)
    : button("forward", say("next_round"), () => sitting.dealNextRound(), look);
}

/**
 * @param {View} view
 * @param {number} seat
 */
const reviewButton = ({ id, round, held }, seat) =>
  held.includes(seat) &&
  button("bulb", say("review"), `#/review/${id}/${round}/${seat}`, { look: "quiet" });

/** @param {View} view */
const keepsakes = ({ id, round }) => [
  button("play", say("replay"), `#/replay/${id}/${round}`, { look: "quiet" }),
  downloadButton(say("games.download"), `games/${id}/record`),
];

const confetti = () =>
  h(
    "div.confetti",
    { "aria-hidden": true },
    Array.from({ length: CONFETTI }, (_, at) =>
      h("span", { style: { "--at": at, "--lag": (at * 7) % 10 } }),
    ),
  );

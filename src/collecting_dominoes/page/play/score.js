// The scoring: hands are shown and counted up, group by group, onto the sheet.

import { bothResults, roundChallengeButton } from "../challenges/offer.js";
import { isBigScreen } from "../core/big-screen.js";
import { h } from "../core/dom.js";
import { figure, say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { button, icon } from "../ui/button.js";
import { downloadButton } from "../ui/files.js";
import { drawGrouping } from "../ui/grouping.js";
import { labelOf, picture } from "../ui/player.js";
import { Counting } from "./counting.js";
import { dismissGuide } from "./first-game.js";
import { Onwards } from "./onwards.js";
import { gameSheet, roundName } from "./totals.js";
import { verdict, winnersOf } from "./verdict.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Result, View } from "../types.d.ts" */
/** @import { GameSession } from "../session/game-session.js" */

export class Scoring {
  /** The seats whose best grouping is being shown. @type {Set<number>} */
  #showingBest = new Set();
  #onwards;
  #session;

  /**
   * @param {GameSession} session
   * @param {View} view one with results
   */
  constructor(session, view) {
    this.round = view.round;
    this.counting = new Counting(view);
    this.#onwards = new Onwards(session);
    this.#session = session;
    dismissGuide(view);
  }

  stop() {
    this.counting.stop();
    this.#onwards.stop();
  }

  /** @param {View} view */
  draw(view) {
    const soFar = this.#countedSoFar(view);
    return h(
      "div.scoring",
      {},
      verdict(this.#onwards, soFar, this.counting.finished),
      h(
        "div.results",
        { class: view.seats.length > 2 && "many" },
        this.counting.finished && bothResults(view),
        view.options.rounds > 1 && h("h2", {}, roundName(view)),
        view.results?.map((result, seat) => this.#result(soFar, result, seat)),
      ),
      h("div.keepsakes", {}, h("div.card", {}, gameSheet(soFar)), keepsakes(this.#session, view)),
    );
  }

  /**
   * The view, with only those points on its sheet that have been counted.
   * @param {View} view
   * @returns {View}
   */
  #countedSoFar(view) {
    const { toCome, finished } = this.counting;
    const less = (/** @type {number[]} */ all) => all.map((sum, seat) => sum - toCome[seat]);
    const scores = less(view.scores ?? []);
    return {
      ...view,
      scores,
      sheet: [...view.sheet.slice(0, -1), scores],
      totals: less(view.totals),
      leaders: finished ? view.leaders : [],
    };
  }

  /**
   * @param {View} view
   * @param {Result} result
   * @param {number} seat
   */
  #result(view, result, seat) {
    const { finished, lit } = this.counting;
    const showingBest = this.#showingBest.has(seat);
    const score = showingBest ? result.best.score : (view.scores?.[seat] ?? 0);
    const grouping = showingBest ? result.best : result.grouping;
    // A frame round a hand says that it won, which a game's totals may belie.
    const won = finished && result.won && winnersOf(view).includes(seat);
    return h(
      "div.result",
      { class: won && "won", role: "group", "aria-label": labelOf(view, seat) },
      h(
        "div.result-head",
        {},
        picture(view.seats[seat]),
        h("h3.name", {}, labelOf(view, seat)),
        h("strong.sum", { kind: score, class: showingBest && "supposed" }, figure(score)),
        this.#flyingPoints(seat),
      ),
      drawGrouping(grouping, { counted: lit, name: `part:${seat}`, moving: true }),
      view.stood_in_for.includes(seat) &&
        h("p.helped", {}, icon("computer"), say("own_bot.stood_in", { name: labelOf(view, seat) })),
      !view.seats[seat].bot &&
        h(
          "div.row",
          { class: !finished && "unready" },
          remark(result),
          this.#bestOffer(result, seat),
          reviewButton(view, seat),
        ),
    );
  }

  /** @param {number} seat */
  #flyingPoints(seat) {
    const count = this.counting.flying(seat);
    if (count === undefined) return null;
    const from = `part:${seat}:${this.counting.lit - 1}`;
    const flight = { "data-fly": `from ${from}`, "data-from": from, "aria-hidden": true };
    return h(
      "span.gain",
      { class: count < 0 && "cost", ...flight },
      count > 0 && "+",
      figure(count),
    );
  }

  /**
   * @param {Result} result
   * @param {number} seat
   * @returns {Child}
   */
  #bestOffer({ grouping, best }, seat) {
    if (grouping.score === best.score) return null;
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
}

/** @param {Result} result */
function remark({ grouping, best, helped }) {
  if (helped) return h("p.helped", {}, icon("people"), say("score.helped"));
  return grouping.score === best.score && h("p.praise", {}, icon("star"), say("score.is_best"));
}

/**
 * @param {View} view
 * @param {number} seat
 */
const reviewButton = ({ id, round, held }, seat) =>
  held.includes(seat) &&
  button("bulb", say("review"), `#/review/${id}/${round}/${seat}`, { look: "quiet" });

/**
 * @param {GameSession} session
 * @param {View} view
 */
const keepsakes = (session, view) => [
  roundChallengeButton(view),
  button("play", say("replay"), `#/replay/${view.id}/${view.round}`, { look: "quiet" }),
  // There is no record to be had while a round is played.
  session.view?.results &&
    !isBigScreen() &&
    downloadButton(say("games.download"), `games/${view.id}/record`),
];

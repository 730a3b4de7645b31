// The score screen: the winner, each hand as it is counted, and the sheet.

import { roundChallengeButton, roundComparison } from "../challenges/comparison.js";
import { isBigScreen } from "../core/big-screen.js";
import { askForFile } from "../core/client.js";
import { h } from "../core/dom.js";
import { formatNumber, say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { afterMatch } from "../journey/match.js";
import { button, icon } from "../ui/button.js";
import { confetti } from "../ui/confetti.js";
import { dialogFrame } from "../ui/dialog.js";
import { downloadButton } from "../ui/files.js";
import { drawGrouping } from "../ui/grouping.js";
import { labelOf, lineOf, nameOf, picture } from "../ui/player.js";
import { goOn } from "./go-on.js";
import { gameSheet, roundName } from "./totals.js";
import { winnerBanner, winnersOf } from "./winner.js";

/** @import { Result, View } from "../types.d.ts" */
/** @import { GameSession } from "../session/game-session.js" */
/** @import { Scoring } from "./scoring.js" */

const QUIET = { look: "quiet" };

/**
 * @param {GameSession} session
 * @param {View} view one with results
 * @param {Scoring} scoring
 */
export function scoreStep(session, view, scoring) {
  const { isCounted } = scoring;
  const soFar = countedSoFar(view, scoring);
  const wayOn = (!isBigScreen() && afterMatch(view, isCounted)) || goOn(session, view, scoring);
  return h(
    "div.scoring",
    {},
    isCounted && confetti(),
    h("div.outcome", {}, winnerBanner(soFar, isCounted), wayOn),
    h(
      "div.results",
      { class: view.seats.length > 2 && "many" },
      isCounted && roundComparison(view),
      view.options.rounds > 1 && h("h2", {}, roundName(view)),
      view.results?.map((result, seat) => resultCard(soFar, scoring, result, seat)),
    ),
    h(
      "div.score-extras",
      {},
      view.options.rounds > 1 && h("div.card", {}, gameSheet(soFar)),
      button("more", say("score.more"), () => showMore(session, view), QUIET),
    ),
  );
}

/**
 * @param {GameSession} session
 * @param {View} view
 */
function showMore(session, view) {
  const reviewButton = (/** @type {number} */ seat) => {
    const name = nameOf(view.seats[seat]);
    const word = view.held.length > 1 ? say("score.review_of", { name }) : say("review");
    return button("bulb", word, `#/review/${view.id}/${view.round}/${seat}`, QUIET);
  };
  const record = () => askForFile("/api/games/{game_id}/record", { params: { game_id: view.id } });
  showDialog(() =>
    dialogFrame(
      say("score.more"),
      view.held.map(reviewButton),
      button("play", say("replay"), `#/replay/${view.id}/${view.round}`, QUIET),
      roundChallengeButton(view),
      // There is no record to be had while a round is played.
      session.latest?.results && !isBigScreen() && downloadButton(say("games.download"), record),
    ),
  );
}

/**
 * The view, with only those points on its sheet that have been counted.
 * @param {View} view
 * @param {Scoring} scoring
 * @returns {View}
 */
function countedSoFar(view, { toCome, isCounted }) {
  const less = (/** @type {number[]} */ all) => all.map((sum, seat) => sum - toCome[seat]);
  const scores = less(view.scores ?? []);
  const sheet = [...view.sheet.slice(0, -1), scores];
  return {
    ...view,
    scores,
    sheet,
    totals: less(view.totals),
    leaders: isCounted ? view.leaders : [],
  };
}

/**
 * @param {View} view
 * @param {Scoring} scoring
 * @param {Result} result
 * @param {number} seat
 */
function resultCard(view, scoring, { grouping, best, helped, won }, seat) {
  const { isCounted, lit } = scoring;
  const name = labelOf(view, seat);
  const isRival = !!view.seats[seat].bot;
  const isBest = grouping.score === best.score;
  const showsBest = scoring.showingBest.has(seat);
  const score = showsBest ? best.score : (view.scores?.[seat] ?? 0);
  const other = showsBest
    ? say("score.show_mine", { score: grouping.score })
    : say("score.show_best", { score: best.score });
  // The round's winner is not framed if the totals gave the game to someone else.
  const isFramed = isCounted && won && winnersOf(view).includes(seat);
  return h(
    "div.result.felt",
    { class: [isFramed && "won", isRival && "rival-result"], role: "group", "aria-label": name },
    h(
      "div.result-head",
      {},
      picture(view.seats[seat]),
      h("h3.name", {}, name),
      h("strong.sum", { kind: score, class: showsBest && "supposed" }, formatNumber(score)),
      flyingPoints(scoring.flying[seat], `part:${seat}:${lit - 1}`),
    ),
    h(
      "p.line",
      { class: !isCounted && "unready" },
      lineOf(view.seats[seat], isFramed ? "wins" : "loses"),
    ),
    drawGrouping(showsBest ? best : grouping, {
      counted: lit,
      name: `part:${seat}`,
      moving: true,
      sorting: isRival,
    }),
    view.stood_in_for.includes(seat) &&
      h("p.helped", {}, icon("computer"), say("own_bot.stood_in", { name })),
    !isRival &&
      h(
        "div.row",
        { class: !isCounted && "unready" },
        helped && h("p.helped", {}, icon("people"), say("score.helped")),
        !helped && isBest && h("p.praise", {}, icon("star"), say("score.is_best")),
        !isBest && button("eye", other, () => scoring.toggleBest(seat), QUIET),
      ),
  );
}

/**
 * @param {number | undefined} count
 * @param {string} from the part of the hand that they fly from
 */
function flyingPoints(count, from) {
  if (count === undefined) return null;
  const flight = {
    "data-fly": `from ${from}`,
    "data-from": from,
    "aria-hidden": true,
    "data-testid": "gain",
  };
  return h(
    "span.gain",
    { class: count < 0 && "cost", ...flight },
    count > 0 && "+",
    formatNumber(count),
  );
}

// The challenger's result beside the player's own, after a round or a puzzle.

import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { formatNumber, say } from "../core/messages.js";
import { button, icon } from "../ui/button.js";
import { challengeButton, puzzleChallengeButton } from "../ui/challenge-button.js";
import { nameOf, picture } from "../ui/player.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Card, Challenge, View } from "../types.d.ts" */
/** @typedef {{ name: string, picture: string, score: number, helped: boolean }} Score */

/**
 * Of those who played at this device, the one with the highest score makes the challenge.
 * @type {(view: View, word: string) => Child}
 */
function sendScoreButton({ id, round, held, scores }, word) {
  if (!held.length || !scores) return null;
  const [seat] = held.toSorted((one, other) => scores[other] - scores[one]);
  const params = { game_id: id, number: round, seat };
  const make = () =>
    ask("GET", "/api/games/{game_id}/rounds/{number}/challenge/{seat}", { params });
  return challengeButton(make, word);
}

/** @param {View} view */
export const roundChallengeButton = (view) =>
  !view.challenger && sendScoreButton(view, say("challenge.friend"));

/** @param {View} view null unless it is the finished game of a challenge */
export function roundComparison(view) {
  const { challenger, seats, results } = view;
  const seat = seats.findIndex((each) => !each.bot);
  if (!challenger || !results?.[seat]) return null;
  const { grouping, helped } = results[seat];
  const own = { ...seats[seat], score: grouping.score, helped };
  return comparison(challenger, own, sendScoreButton(view, say("challenge.answer")));
}

/** @type {(challenge: Challenge, finished: Card) => Child} */
export function puzzleComparison({ challenger, puzzles: [{ tiles }] }, finished) {
  const [{ score, help }] = finished.marks;
  const reply = puzzleChallengeButton({ tiles, score, help }, finished, say("challenge.answer"));
  return h(
    "div.interlude",
    {},
    challenger && comparison(challenger, { ...finished, score, helped: help !== "none" }, reply),
    button("puzzle", say("challenge.more"), "#/learn", { look: "gold", next: true }),
  );
}

/** @type {(theirs: Score, own: Score, replyButton: Child) => Child} */
function comparison(theirs, own, replyButton) {
  const lead = Math.sign(own.score - theirs.score);
  const outcome = ["behind", "level", "ahead"][lead + 1];
  return h(
    "section.card.comparison",
    { "aria-label": say("challenge") },
    h("h3", {}, say(`challenge.${outcome}`, { name: nameOf(theirs) })),
    drawScore(own, own.name || say("you"), lead >= 0),
    drawScore(theirs, nameOf(theirs), lead <= 0),
    replyButton,
  );
}

/** @type {(who: Score, name: string, leads: boolean) => Child} */
const drawScore = (who, name, leads) =>
  h(
    "div.challenge-score",
    { class: leads && "leads", role: "group", "aria-label": name },
    picture(who),
    h("strong", {}, formatNumber(who.score)),
    h("p.name", {}, name),
    helpNote(who.helped),
  );

/** @param {boolean} helped */
export function helpNote(helped) {
  const note = helped ? [icon("bulb"), say("challenge.helped")] : say("challenge.help.none");
  return h("p.help-used", {}, note);
}

// What other screens show of challenges.

import { ask } from "../core/api.js";
import { say } from "../core/messages.js";
import { button } from "../ui/button.js";
import { challengeButton } from "../ui/challenge-button.js";
import { sideBySide } from "./both.js";
import { askTeacher } from "./teacher.js";

/** @import { View } from "../types.d.ts" */

/**
 * Of those who played at this device, the one with the highest score makes the challenge.
 * @param {View} view one with results
 * @param {string} word
 */
function scoreButton({ id, round, held, scores }, word) {
  if (!held.length || !scores) return null;
  const [seat] = [...held].sort((one, other) => scores[other] - scores[one]);
  return challengeButton(() => ask("GET", `games/${id}/rounds/${round}/challenge/${seat}`), word);
}

/** @param {View} view */
export const roundChallengeButton = (view) =>
  !view.challenger && scoreButton(view, say("challenge.friend"));

/** @param {View} view null unless it is the finished game of a challenge */
export function bothResults(view) {
  const { challenger, seats, results } = view;
  const seat = seats.findIndex((each) => !each.bot);
  if (!challenger || !results?.[seat]) return null;
  const { grouping, helped } = results[seat];
  const own = { ...seats[seat], score: grouping.score, helped };
  return sideBySide(challenger, own, scoreButton(view, say("challenge.answer")));
}

/** Two ways into one form, since a teacher may come looking for either. */
export const teacherButtons = () =>
  [
    ["print", say("worksheet")],
    ["people", say("class")],
  ].map(([picture, word]) => button(picture, word, () => askTeacher(word), { look: "quiet" }));

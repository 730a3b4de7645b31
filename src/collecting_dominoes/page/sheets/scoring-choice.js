// The choice between scoring hands at their best, and as each player groups them.

import { say } from "../core/messages.js";
import { choice } from "../ui/fields.js";

/** @typedef {"best" | "own"} Scoring */

/**
 * @param {Scoring | null} scoring null where none was chosen, which counts as best
 * @param {(scoring: Scoring) => unknown} onChange
 */
export function scoringChoice(scoring, onChange) {
  /** @type {[Scoring, string][]} */
  const options = [
    ["best", say("real.best")],
    ["own", say("real.own")],
  ];
  return choice(say("real.scoring"), options, scoring ?? "best", onChange);
}

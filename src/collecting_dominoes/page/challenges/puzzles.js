// A challenge's puzzles, one after another.

import { tell } from "../core/announce.js";
import { h } from "../core/dom.js";
import { figure, say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { frame } from "../frame/bar.js";
import { drawSolved } from "../learn/solved.js";
import { PuzzleSolver } from "../learn/solver.js";
import { button, MAIN } from "../ui/button.js";
import { drawGrouping } from "../ui/grouping.js";
import { findAttempt, saveAttempt } from "./attempts.js";

/** @import { Child } from "../core/dom.js" */
/** @import { ChallengeAttempt } from "../core/stored-types.d.ts" */
/** @import { Result } from "../learn/solver.js" */

/**
 * @param {import("../types.d.ts").Challenge} challenge
 * @param {ChallengeAttempt} attempt
 * @param {(finished: ChallengeAttempt) => Child} drawEnd
 * @returns {() => Child}
 */
export function openPuzzles({ code, kind, puzzles, show_cost }, attempt, drawEnd) {
  let at = 0;
  /** @type {PuzzleSolver | null} */
  let solver = null;

  function next() {
    at = attempt.marks.length;
    const puzzle = {
      ...puzzles[at],
      name: `challenge/${code}/${at}`,
      show_cost,
      mayFallShort: true,
    };
    solver = at < puzzles.length ? new PuzzleSolver(puzzle, attempt, save) : null;
    redraw();
  }

  /** @param {Result} result */
  function save({ score, help, stars }) {
    // If another tab has handed this one in already, that answer stands.
    attempt = findAttempt(code, attempt.id) ?? attempt;
    if (attempt.marks.length === at) attempt.marks.push({ score, help });
    saveAttempt(attempt);
    if (!stars) tell(shortOfBest(score));
    if (kind === "puzzle") next();
  }

  const shortOfBest = (/** @type {number} */ score) =>
    say("class.handed_in", { score: figure(score), best: puzzles[at].score });

  /** @param {Result} result */
  function drawResult(result) {
    const word = say(at + 1 < puzzles.length ? "puzzle.next" : "class.my_card");
    const goOn = button("forward", word, next, MAIN);
    if (result.stars) return drawSolved(result, goOn);
    const groups = drawGrouping(result.grouping, { moving: true });
    return h("div.interlude.solved", {}, h("h2", {}, shortOfBest(result.score)), groups, goOn);
  }

  next();
  return () => {
    if (!solver) return drawEnd(attempt);
    const place = say("class.place", { number: at + 1, count: puzzles.length });
    const title = kind === "class" ? place : say("challenge");
    const content = solver.result ? drawResult(solver.result) : solver.draw();
    return frame({ name: "puzzle", title, fills: true }, content);
  };
}

// One of the endless puzzles, or the puzzle of the day.

import { ask } from "../core/api.js";
import { say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { award, player, whenPlayersKnown } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { puzzleChallengeButton } from "../ui/challenge-button.js";
import { load, showProblem } from "../ui/error-notice.js";
import { nextPuzzle, puzzleOfTheDay } from "./progress.js";
import { solvedStep } from "./solved.js";
import { Solving } from "./solving.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Result } from "./solving.js" */

/**
 * @param {string} level
 * @param {string} seed
 */
export function puzzleScreen(level, seed) {
  const name = `${level}/${seed}`;
  /** @type {() => Child} */
  let step = () => null;
  load(async () => {
    // Where nothing can be stored it is still played, and only its stars are refused.
    const known = whenPlayersKnown().catch(() => {});
    const [puzzle] = await Promise.all([ask("GET", `puzzles/${name}`), known]);
    const solving = new Solving({ name, ...puzzle }, { onDone: (r) => succeed(puzzle.tiles, r) });
    step = () => solving.draw();
  });

  /**
   * @param {string[]} tiles
   * @param {Result} result
   */
  async function succeed(tiles, result) {
    await award(result.player, name, result.stars).catch(showProblem);
    step = () =>
      solvedStep(
        result,
        button("forward", say("puzzle.next"), `#/puzzle/${nextPuzzle(level)}`, MAIN),
        puzzleChallengeButton({ tiles, ...result }, player()),
        button("book", say("learn"), "#/learn", { look: "quiet" }),
      );
  }

  function draw() {
    const isDaily = name === puzzleOfTheDay().name;
    const title = isDaily ? say("puzzle.daily") : say("puzzle.title", { level, seed });
    return frame({ name: "puzzle", title, fills: true }, step());
  }

  return { draw };
}

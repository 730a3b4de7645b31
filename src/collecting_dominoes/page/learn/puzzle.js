// The screen for one of the endless puzzles, or the puzzle of the day.

import { ask } from "../core/client.js";
import { say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { award, player, whenPlayersKnown } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { puzzleChallengeButton } from "../ui/challenge-button.js";
import { load, showProblem } from "../ui/error-notice.js";
import { nextPuzzle, puzzleOfTheDay } from "./progress.js";
import { drawSolved } from "./solved.js";
import { PuzzleSolver } from "./solver.js";

/** @type {(level: string, seed: string) => import("../core/render.js").Screen} */
export function puzzleScreen(level, seed) {
  const name = `${level}/${seed}`;
  /** @type {PuzzleSolver | undefined} */
  let solver;
  load(async () => {
    // Where nothing can be stored it is still played, and only its stars are refused.
    const known = whenPlayersKnown().catch(() => {});
    const asked = ask("GET", "/api/puzzles/{level}/{seed}", { params: { level, seed } });
    const [puzzle] = await Promise.all([asked, known]);
    const who = player();
    solver = new PuzzleSolver({ ...puzzle, name }, who, ({ stars }) =>
      award(who.id, name, stars).catch(showProblem),
    );
  });

  function draw() {
    const isDaily = name === puzzleOfTheDay().name;
    const title = isDaily ? say("puzzle.daily") : say("puzzle.title", { level, seed });
    return frame(
      { name: "puzzle", title, fills: true },
      solver?.result
        ? drawSolved(
            solver.result,
            button("forward", say("puzzle.next"), `#/puzzle/${nextPuzzle(level)}`, MAIN),
            puzzleChallengeButton(solver.result, player()),
            button("book", say("learn"), "#/learn", { look: "quiet" }),
          )
        : solver?.draw(),
    );
  }

  return { draw };
}

// The Learn screen: the lesson and the puzzles.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { frame } from "../frame/bar.js";
import { beginLesson } from "../learn/lesson.js";
import { nextPuzzle, puzzleOfTheDay, starsInLevel } from "../learn/progress.js";
import { playerChooser } from "../players/chooser.js";
import { button, icon, MAIN } from "../ui/button.js";
import { drawStars, starCount } from "../ui/stars.js";

const DATE_CHECK_MS = 2000;

export function learnScreen() {
  const draw = () =>
    frame(
      { name: "listing learn", title: say("learn") },
      button("book", say("lesson"), beginLesson, MAIN),
      playerChooser(),
      h(
        "a.card.level.daily",
        { href: `#/puzzle/${puzzleOfTheDay().name}` },
        icon("puzzle"),
        h("strong", {}, say("puzzle.daily")),
        drawStars(puzzleOfTheDay().stars),
      ),
      h("div.levels", {}, about.levels.map(levelCard)),
      h("div.row", {}, button("board", say("teacher"), "#/teacher", { look: "quiet" })),
    );
  // Left open overnight, it offers the new day's puzzle.
  const clock = setInterval(redraw, DATE_CHECK_MS);
  return { draw, leave: () => clearInterval(clock) };
}

/** @param {number} level */
function levelCard(level) {
  return h(
    "a.card.level",
    { href: `#/puzzle/${nextPuzzle(level)}` },
    h("strong", {}, say("puzzle.level", { level })),
    starCount(starsInLevel(level)),
    h("span.soft", {}, say(`puzzle.level.${level}`)),
  );
}

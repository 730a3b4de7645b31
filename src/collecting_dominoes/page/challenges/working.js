// Going through a challenge's puzzles, one after another.

import { tell } from "../core/announce.js";
import { h } from "../core/dom.js";
import { figure, say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { frame } from "../frame/bar.js";
import { solvedStep } from "../learn/solved.js";
import { Solving } from "../learn/solving.js";
import { button, MAIN } from "../ui/button.js";
import { drawGrouping } from "../ui/grouping.js";
import { findGo, keepGo } from "./goes.js";

/** @import { Result } from "../learn/solving.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Challenge } from "../types.d.ts" */
/** @import { Go } from "./goes.js" */

/**
 * @param {Challenge} challenge
 * @param {Go} go
 * @param {(done: Go) => Child} drawEnd
 * @returns {() => Child}
 */
export function working({ code, kind, puzzles, show_cost: showCost }, go, drawEnd) {
  let at = 0;
  /** @type {Solving | null} */
  let solving = null;
  /** What was just handed in, shown until the pupil goes on. @type {Result | null} */
  let result = null;

  function next() {
    [at, result] = [go.marks.length, null];
    const name = `challenge/${code}/${at}`;
    const manner = { solver: go, showCost, mayFallShort: true, onDone };
    solving = at < puzzles.length ? new Solving({ name, ...puzzles[at] }, manner) : null;
    redraw();
  }

  /** @param {Result} handedIn */
  function onDone(handedIn) {
    const { score, help, stars } = handedIn;
    // If another tab has handed this one in already, that answer stands.
    go = findGo(code, go.id) ?? go;
    if (go.marks.length === at) go = { ...go, marks: [...go.marks, { score, help }] };
    keepGo(go);
    result = handedIn;
    if (!stars) tell(shortOfBest(score));
    if (kind === "puzzle") next();
  }

  const shortOfBest = (/** @type {number} */ score) =>
    say("class.handed_in", { score: figure(score), best: puzzles[at].score });

  /** @param {Result} shown */
  function between(shown) {
    const word = say(at + 1 < puzzles.length ? "puzzle.next" : "class.my_card");
    const onwards = button("forward", word, next, MAIN);
    if (shown.stars) return solvedStep(shown, onwards);
    const groups = drawGrouping(shown.grouping, { moving: true });
    return h("div.interlude.solved", {}, h("h2", {}, shortOfBest(shown.score)), groups, onwards);
  }

  next();
  return () => {
    if (!solving) return drawEnd(go);
    const place = say("class.place", { number: at + 1, count: puzzles.length });
    const title = kind === "class" ? place : say("challenge");
    return frame({ name: "puzzle", title, fills: true }, result ? between(result) : solving.draw());
  };
}

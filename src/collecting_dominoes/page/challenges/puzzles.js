// A challenge's puzzles, one after another, each with its sums if a teacher has set them.

import { tell } from "../core/announce.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { Counting, untried } from "../counting/counting.js";
import { drawCounting } from "../counting/draw.js";
import { frame } from "../frame/bar.js";
import { drawSolved } from "../learn/solved.js";
import { PuzzleSolver } from "../learn/solver.js";
import { findCard, saveCard } from "../players/cards.js";
import { button, MAIN } from "../ui/button.js";
import { attempt } from "../ui/error-notice.js";
import { drawGrouping, lanesOf } from "../ui/grouping.js";
import { puzzlesDone } from "./class-card.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Result } from "../learn/solver.js" */
/** @import { Card, Challenge, Grouping, WrittenLanes } from "../types.d.ts" */

/**
 * @param {Challenge} challenge
 * @param {Card} card
 * @param {(finished: Card) => Child} drawEnd
 * @returns {Promise<() => Child>}
 */
export async function openPuzzles(challenge, card, drawEnd) {
  const { code, kind, puzzles, show_cost, hints, step } = challenge;
  let at = 0;
  /** @type {PuzzleSolver | null} */
  let solver = null;
  /** Sums that are taken up after a reload, or after the solution. @type {Counting | null} */
  let counting = null;
  /** @type {Grouping | null} */
  let solution = null;

  const hand = (/** @type {WrittenLanes} */ groups) => ({
    tiles: puzzles[at].tiles.join(" "),
    groups,
    best: true,
  });
  const sumsFor = (/** @type {WrittenLanes} */ groups) =>
    ask("POST", "/api/sums", { body: hand(groups) });
  const options = () => ({
    step: step ?? 1,
    tries: card.marks[at].sums ?? [],
    onAnswer: () => saveCard(card),
  });
  const sumsLeft = async () =>
    puzzlesDone(card) === at ? sumsFor(card.marks[at].groups ?? {}) : [];

  async function next() {
    at = puzzlesDone(card);
    const left = card.marks[at] ? await sumsLeft() : [];
    counting = left.length
      ? new Counting(left, { ...options(), onEnd: () => attempt(next) })
      : null;
    const sums = step ? { hidesPoints: true, fetch: sumsLeft, options } : undefined;
    const name = `challenge/${code}/${at}`;
    const puzzle = { ...puzzles[at], name, show_cost, hints, sums, mayFallShort: true };
    solver = !counting && at < puzzles.length ? new PuzzleSolver(puzzle, card, save) : null;
    redraw();
  }

  /** @param {Result} result */
  async function save({ score, help, stars, grouping }) {
    const groups = lanesOf(grouping);
    const sums = step ? untried(await sumsFor(groups)) : [];
    solution = stars ? null : (await ask("POST", "/api/score", { body: hand(groups) })).best;
    // If another tab has handed this one in already, that answer stands.
    card = findCard(code, card.id) ?? card;
    if (card.marks.length === at) card.marks.push({ score, help, groups, sums });
    saveCard(card);
    if (!stars) tell(say("class.solution"));
  }

  /** @param {Result} result */
  function drawResult(result) {
    const hasSums = puzzlesDone(card) === at;
    const word = hasSums
      ? "counting.begin"
      : at + 1 < puzzles.length
        ? "puzzle.next"
        : "class.my_card";
    const goOn = button("forward", say(word), () => attempt(next), MAIN);
    if (!solution) return drawSolved(result, goOn);
    const groups = drawGrouping(solution, { moving: true, counted: hasSums ? 0 : Infinity });
    return h(
      "div.interlude.solved",
      {},
      h("h2.plate", {}, say("class.solution")),
      h("div.on-felt", {}, groups),
      goOn,
    );
  }

  await next();
  return () => {
    if (at >= puzzles.length || (kind === "puzzle" && solver?.result)) return drawEnd(card);
    const place = say("class.place", { number: at + 1, count: puzzles.length });
    const title = kind === "class" ? place : say("challenge");
    const content = solver?.result ? drawResult(solver.result) : solver?.draw();
    return frame(
      { name: "puzzle", title, fills: true },
      counting ? drawCounting(counting, card) : content,
    );
  };
}

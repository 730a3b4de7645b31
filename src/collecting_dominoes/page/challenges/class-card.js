// A pupil's card, to be read at a glance from across a desk.

import { h } from "../core/dom.js";
import { formatNumber, say } from "../core/messages.js";
import { button, icon } from "../ui/button.js";
import { nameOf, picture } from "../ui/player.js";
import { titleOf } from "./work.js";

/** @import { Card, Challenge } from "../types.d.ts" */
/** @typedef {Card["marks"][number]} Mark */

const HELP_ICONS = { hint: "bulb", moved: "wand" };
const MOST_IN_A_ROW = 5;

/** With all their sums. @param {Card} card */
export const puzzlesDone = ({ marks }) =>
  marks.filter(({ sums }) => (sums ?? []).every(({ done }) => done)).length;

/** @type {(challenge: Challenge, card: Card) => number} */
export const puzzlesSolved = ({ puzzles }, { marks }) =>
  marks.filter(({ score }, at) => score === puzzles[at].score).length;

/**
 * @param {Challenge} challenge
 * @param {Card} card
 */
export function classCard(challenge, card) {
  const { code, puzzles } = challenge;
  const { marks } = card;
  const solved = puzzlesSolved(challenge, card);
  const count = puzzles.length;
  const shape = {
    "--across": Math.min(count, MOST_IN_A_ROW),
    "--down": Math.ceil(count / MOST_IN_A_ROW),
  };
  return h(
    "section.card.report",
    { style: shape },
    h(
      "div.report-head",
      {},
      picture(card),
      h("h2.name", { tabindex: -1 }, nameOf(card)),
      h(
        "strong",
        { role: "img", "aria-label": say("class.solved", { solved, count }) },
        icon("done"),
        `${solved}/${count}`,
      ),
    ),
    h(
      "ol.marks",
      {},
      marks.map((mark, at) => drawMark(mark, puzzles[at].score, at + 1, challenge.show_cost)),
    ),
    h(
      "div.report-foot",
      {},
      helpUsed(marks),
      h("p.soft", {}, titleOf(challenge)),
      button("people", say("class.next_pupil"), `#/challenge/${code}`, { look: "quiet" }),
    ),
  );
}

/**
 * Colour never says it alone: the best has a tick, and the rest a broken edge.
 * @param {Mark} mark
 * @param {number} best
 * @param {number} number
 * @param {boolean} showCost without it, a score that falls short has no number
 */
function drawMark({ score, help }, best, number, showCost) {
  const hasNumber = showCost || score === best;
  const result = hasNumber
    ? say("class.mark", { number, score, best })
    : say("class.mark.short", { number });
  const spoken = help === "none" ? result : `${result} ${say(`challenge.help.${help}`)}`;
  return h(
    "li.mark",
    { class: score === best && "best" },
    h("span.unseen", {}, spoken),
    h(
      "span.mark-signs",
      { "aria-hidden": true },
      h("span", {}, number),
      help !== "none" && h("span.help-sign", {}, icon(HELP_ICONS[help])),
      score === best && icon("done"),
    ),
    h(
      "span.mark-score",
      { "aria-hidden": true },
      h("strong", {}, hasNumber ? formatNumber(score) : "·"),
      hasNumber && `/${best}`,
    ),
  );
}

/** @param {Mark[]} marks */
function helpUsed(marks) {
  const kinds = Object.entries(HELP_ICONS).flatMap(([kind, sign]) => {
    const count = marks.filter(({ help }) => help === kind).length;
    const words = `${say(`challenge.help.${kind}`)} × ${count}`;
    return count ? [h("p.help-used", {}, h("span.help-sign", {}, icon(sign)), words)] : [];
  });
  const sums = marks.flatMap((mark) => mark.sums ?? []);
  const right = sums.filter(({ wrong }) => !wrong.length).length;
  return [
    sums.length > 0 && h("p.help-used", {}, say("class.sums", { right, count: sums.length })),
    kinds,
    !kinds.length && right === sums.length && h("p.help-used", {}, say("challenge.help.none")),
  ];
}

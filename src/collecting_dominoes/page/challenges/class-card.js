// A pupil's card, to be read at a glance from across a desk.

import { h } from "../core/dom.js";
import { figure, say } from "../core/messages.js";
import { button, icon } from "../ui/button.js";
import { nameOf, picture } from "../ui/player.js";
import { editionOf } from "./teacher-dialog.js";

/** @import { ChallengeAttempt } from "../core/stored-types.d.ts" */
/** @import { Challenge } from "../types.d.ts" */
/** @typedef {ChallengeAttempt["marks"][number]} Mark */

const HELP_ICONS = { hint: "bulb", moved: "wand" };
const MOST_IN_A_ROW = 5;

/**
 * @param {Challenge} challenge
 * @param {ChallengeAttempt} attempt
 */
export function classCard(challenge, attempt) {
  const { code, puzzles } = challenge;
  const { marks } = attempt;
  const solved = marks.filter(({ score }, at) => score === puzzles[at].score).length;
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
      picture(attempt),
      h("h2.name", { tabindex: -1 }, nameOf(attempt)),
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
      marks.map((mark, at) => drawMark(mark, puzzles[at].score, at + 1)),
    ),
    h(
      "div.report-foot",
      {},
      helpUsed(marks),
      h("p.soft", {}, editionOf(challenge)),
      button("people", say("class.next_pupil"), `#/challenge/${code}`, { look: "quiet" }),
    ),
  );
}

/**
 * Colour never says it alone: the best has a tick, and the rest a broken edge.
 * @param {Mark} mark
 * @param {number} best
 * @param {number} number
 */
function drawMark({ score, help }, best, number) {
  const spoken = `${say("class.mark", { number, score, best })} ${say(`challenge.help.${help}`)}`;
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
    h("span.mark-score", { "aria-hidden": true }, h("strong", {}, figure(score)), `/${best}`),
  );
}

/** @param {Mark[]} marks */
function helpUsed(marks) {
  const kinds = Object.entries(HELP_ICONS).flatMap(([kind, sign]) => {
    const count = marks.filter(({ help }) => help === kind).length;
    const words = `${say(`challenge.help.${kind}`)} × ${count}`;
    return count ? [h("p.help-used", {}, h("span.help-sign", {}, icon(sign)), words)] : [];
  });
  return kinds.length ? kinds : h("p.help-used", {}, say("challenge.help.none"));
}

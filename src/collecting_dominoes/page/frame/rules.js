// The rules, with pictures. They open over any screen, so a game is never left to read them.

import { about } from "../core/about.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { formatNumber, say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { icon } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { drawGrouping } from "../ui/grouping.js";
import { drawTile } from "../ui/tile.js";
import { litWhileRead, reader } from "./reading.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Grouping } from "../types.d.ts" */

const EXAMPLE = "5-5 5-3 5-2 4-1 1-0 6-6";
const RULINGS = [
  "next",
  "may_draw",
  "any",
  "stays",
  "end",
  "one_group",
  "double",
  "alone",
  "one_a_suit",
  "seen",
  "winner",
  "next_round",
];

export function showRules() {
  /** @type {Grouping | null} */
  let example = null;
  showDialog(() => draw(example));
  attempt(async () => {
    const body = { tiles: EXAMPLE, best: true };
    example = (await ask("POST", "/api/score", { body, priority: "low" })).best;
  });
}

/** @param {Grouping | null} example */
function draw(example) {
  const steps = Object.entries(picturesOfSteps()).map(([name, pictures]) => ({
    text: say(`rules.${name}`),
    pictures,
  }));
  const aim = say("rules.aim");
  const scored = example ? [say("rules.example", { count: example.score })] : [];
  const rulings = RULINGS.map((ruling) => say(`ruling.${ruling}`));
  return dialogFrame(
    say("rules"),
    reader([aim, ...steps.map(({ text }) => text), ...scored, ...rulings]),
    h("p", litWhileRead(aim), aim),
    h("ol.rule-steps", {}, steps.map(step)),
    h("h3", {}, say("rules.scoring")),
    example && drawGrouping(example),
    scored.map((text) => h("p", litWhileRead(text), text)),
    pointsTable(say("rules.group_size"), about.points),
    pointsTable(say("rules.unmatched_count"), about.penalties),
    h("p", {}, say("rules.and_so_on")),
    h("h3", {}, say("rules.rulings")),
    h("p", {}, say("rules.rulings_are_ours")),
    h(
      "ul.bullets",
      {},
      rulings.map((text) => h("li", litWhileRead(text), text)),
    ),
  );
}

function picturesOfSteps() {
  const back = () => drawTile(null);
  return {
    deal: [back(), back(), back()],
    draw: [back(), icon("forward"), drawTile("6-4")],
    keep: [icon("keep"), drawTile("6-4"), icon("discard")],
    take: [drawTile("3-2"), icon("forward"), icon("keep")],
    dead: [drawTile("3-2"), icon("forward"), back()],
    group: [drawTile("5-5"), drawTile("5-3"), drawTile("5-2")],
  };
}

/** @param {{ text: string, pictures: Child[] }} step */
const step = ({ text, pictures }) =>
  h(
    "li",
    litWhileRead(text),
    h("div.rule-picture", { "aria-hidden": true }, pictures),
    h("span", {}, text),
  );

/**
 * @param {string} caption
 * @param {Record<string, number>} points
 */
const pointsTable = (caption, points) =>
  h(
    "table.points-table",
    {},
    h("caption", {}, caption),
    h(
      "tbody",
      {},
      h(
        "tr",
        {},
        Object.keys(points).map((count) => h("th", { scope: "col" }, count)),
      ),
      h(
        "tr",
        {},
        Object.values(points).map((worth) => h("td", {}, formatNumber(worth))),
      ),
    ),
  );

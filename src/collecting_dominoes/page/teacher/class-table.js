// The class table: a row for each pupil, a column for each part, and what lies behind a cell.

import { titleOf } from "../challenges/work.js";
import { h } from "../core/dom.js";
import { listOf, say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { writeSum } from "../counting/draw.js";
import { button, icon } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { drawGrouping } from "../ui/grouping.js";
import { nameOf, picture } from "../ui/player.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Challenge, PartResult, PupilRow, Task } from "../types.d.ts" */

/**
 * @param {PupilRow[]} rows at least one
 * @param {Challenge[]} works
 * @param {(row: PupilRow) => unknown} remove
 */
export function classTable(rows, works, remove) {
  const parts = rows[0].parts.map(({ part }) => part);
  const row = (/** @type {PupilRow} */ pupil) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        h("span.pupil-name", {}, picture(pupil), h("span.name", {}, nameOf(pupil))),
      ),
      pupil.parts.map((result) => h("td", {}, cell(pupil, result, works))),
      h(
        "td.not-on-paper",
        {},
        button("bin", say("report.delete", { name: nameOf(pupil) }), () => remove(pupil), {
          look: "round plain",
        }),
      ),
    );
  const headings = [say("report.pupil"), ...parts.map((part) => say(`part.${part}`))];
  return [
    h(
      "ul.needs",
      { "aria-label": say("report.needs_help") },
      parts.map((part, at) => whoNeedsHelp(rows, part, at)),
    ),
    h(
      "div.class-table",
      { role: "region", "aria-label": say("report"), tabindex: 0 },
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            headings.map((text) => h("th", { scope: "col" }, text)),
            h("td.not-on-paper"),
          ),
        ),
        h("tbody", {}, rows.map(row)),
      ),
    ),
    h("p.soft", {}, say("report.how")),
  ];
}

/** @type {(rows: PupilRow[], part: PartResult["part"], at: number) => Child} */
function whoNeedsHelp(rows, part, at) {
  const names = rows.filter((row) => row.parts[at].needs_help).map(nameOf);
  const words = { part: say(`part.${part}`), names: listOf(names) };
  return names.length > 0 && h("li", {}, icon("bulb"), h("span", {}, say("report.who", words)));
}

/** @type {(pupil: PupilRow, result: PartResult, works: Challenge[]) => Child} */
function cell(pupil, { part, right, tasks, needs_help }, works) {
  if (!tasks.length) return "–";
  const title = `${nameOf(pupil)} · ${say(`part.${part}`)}`;
  const figures = say("report.cell", { right, count: tasks.length });
  const drawn = () =>
    h(
      "ol.tasks",
      {},
      tasks.map((task) => drawTask(part, task, works)),
    );
  const props = {
    type: "button",
    class: needs_help && "needs-help",
    "aria-label": [title, figures, ...(needs_help ? [say("report.needs_help")] : [])].join(", "),
    onclick: () => showDialog(() => dialogFrame(title, drawn())),
  };
  return h("button.part-result", props, needs_help && icon("bulb"), figures);
}

/** @type {(part: PartResult["part"], task: Task, works: Challenge[]) => Child} */
function drawTask(part, task, works) {
  const { is_right, grouping, help, answer, given, terms } = task;
  const work = works.find(({ code }) => code === task.code);
  const place =
    work &&
    `${titleOf(work)} · ${say("class.place", { number: task.puzzle, count: work.puzzles.length })}`;
  const done =
    part === "grouping"
      ? [
          grouping &&
            h(
              "div.on-felt",
              {},
              drawGrouping(grouping, {
                counted: work?.show_cost ? Infinity : grouping.groups.length,
              }),
            ),
          h("p", {}, say("report.best", { answer }), " ", say(`challenge.help.${help}`)),
        ]
      : [
          h("strong", {}, `${writeSum(part, terms)} = ${answer}`),
          h("p", {}, say("report.gave", { given: given.join(", ") })),
        ];
  const sign = { role: "img", "aria-label": say(is_right ? "report.right" : "report.not_right") };
  return h(
    "li",
    {},
    h("span", sign, icon(is_right ? "done" : "close")),
    h("div", {}, h("p.soft", {}, place), done),
  );
}

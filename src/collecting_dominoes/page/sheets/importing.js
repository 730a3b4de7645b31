// A score sheet's way in from a file, and out to one. Nothing is saved until it has been shown.

import { about } from "../core/about.js";
import { Refusal } from "../core/api.js";
import { h } from "../core/dom.js";
import { explain, figure, say } from "../core/messages.js";
import { go } from "../core/render.js";
import { frame } from "../frame/bar.js";
import { button } from "../ui/button.js";
import { attempt } from "../ui/error-notice.js";
import { textField } from "../ui/fields.js";
import { downloadButton, pickFile } from "../ui/files.js";
import { MarkedFile } from "./importing-file.js";
import { markedGrid } from "./importing-grid.js";

/** @import { Preview } from "../types.d.ts" */

/** It outlasts its screen, so a slip of Back loses no marks. @type {MarkedFile | null} */
let marked = null;

/** @param {() => unknown} show */
const chooseFile = (show) =>
  pickFile(".xlsx,.csv,.tsv,.txt", async (file) => {
    if (file.size > about.limits.sheet_file) throw new Refusal(413, { code: "file_too_large" });
    marked?.stop();
    marked = new MarkedFile(file);
    show();
  });

export const importSheetButton = () =>
  button("upload", say("sheets.import"), () => chooseFile(() => go("import")), { look: "quiet" });

/** @param {string} id */
export const exportButtons = (id) => [
  downloadButton(say("sheet.export_workbook"), `sheets/${id}/xlsx`),
  downloadButton(say("sheet.export"), `sheets/${id}/csv`),
];

export function importScreen() {
  marked?.read();
  const choose = () => chooseFile(() => marked?.read());
  const draw = () =>
    frame(
      { name: "listing importing", title: say("sheets.import") },
      marked && summary(marked),
      marked?.preview &&
        h(
          "section.card.stack",
          {},
          h("p", {}, say("importing.how")),
          markedGrid(marked.preview, marked),
        ),
      button("upload", say(marked ? "importing.another" : "importing.choose"), choose, {
        look: marked ? "quiet" : "big gold wide",
      }),
    );
  return { draw, leave: () => marked?.stop() };
}

/** @param {MarkedFile} shown */
function summary(shown) {
  const { file, preview, busy, done } = shown;
  const problem = shown.failure ?? (preview?.problem && new Refusal(422, preview.problem));
  const save = () =>
    attempt(async () => {
      const id = await shown.save();
      if (!id) return;
      marked = null;
      location.replace(`#/sheet/${id}`);
    });
  return h(
    "section.card.stack",
    {},
    h("h2.name", {}, file.name),
    preview && players(preview, shown),
    problem && h("p.import-problem", { role: "alert" }, explain(problem)),
    preview && passedOver(preview),
    h(
      "div.row.import-state",
      {},
      button("done", say("save"), save, { look: "gold", off: busy || !!problem || !preview }),
      h(
        "p",
        { role: "status" },
        busy
          ? say("importing.reading")
          : preview?.totals && say("rounds", { count: preview.rounds }),
      ),
      busy &&
        h("progress", {
          kind: done === null ? "begun" : "measured",
          "aria-label": say("importing.reading"),
          ...(done !== null && { value: done }),
        }),
    ),
  );
}

/**
 * @param {Preview} preview
 * @param {MarkedFile} shown
 */
const players = ({ players, totals }, shown) =>
  h(
    "ul.import-players",
    {},
    players.map(({ at, name }, seat) =>
      h(
        "li",
        {},
        textField(
          say("setup.seat", { number: seat + 1 }),
          shown.marks.names[at] ?? name,
          (typed) => shown.rename(at, typed),
          { maxlength: about.limits.name, readonly: shown.saving },
        ),
        h("strong", {}, totals && [h("span.unseen", {}, `${say("total")} `), figure(totals[seat])]),
      ),
    ),
  );

/** @param {Preview} preview */
const passedOver = ({ passed_over: passed }) =>
  passed.length > 0 &&
  h(
    "ul.import-passed",
    { tabindex: 0, "aria-label": say("importing.passed") },
    passed.map(({ code, params }) => h("li", {}, say(code, params))),
  );

// Importing a score sheet from a file. Nothing is saved until it has been marked.

import { about } from "../../core/about.js";
import { ApiError } from "../../core/client.js";
import { h } from "../../core/dom.js";
import { errorText, formatNumber, say } from "../../core/messages.js";
import { go } from "../../core/render.js";
import { frame } from "../../frame/bar.js";
import { button } from "../../ui/button.js";
import { attempt } from "../../ui/error-notice.js";
import { textField } from "../../ui/fields.js";
import { checkSize, pickFile } from "../../ui/files.js";
import { markedGrid } from "./grid.js";
import { MarkedFile } from "./marked-file.js";

/** @import { Preview } from "../../types.d.ts" */

/** The file outlasts its screen, so that pressing Back by mistake loses no marks. */
const chosen = { file: /** @type {MarkedFile | null} */ (null) };

/** @param {() => unknown} show */
const chooseFile = (show) =>
  pickFile(".xlsx,.csv,.tsv,.txt", async (file) => {
    checkSize(file, about.limits.sheet_file);
    chosen.file?.stop();
    chosen.file = new MarkedFile(file);
    show();
  });

export const importSheetButton = () =>
  button("upload", say("sheets.import"), () => chooseFile(() => go("import")), { look: "quiet" });

export function importScreen() {
  chosen.file?.read();
  const choose = () => chooseFile(() => chosen.file?.read());
  const draw = () =>
    frame(
      { name: "listing importing", title: say("sheets.import") },
      chosen.file && summary(chosen.file),
      chosen.file?.preview &&
        h(
          "section.card.stack",
          {},
          h("p", {}, say("importing.how")),
          markedGrid(chosen.file.preview, chosen.file),
        ),
      button("upload", say(chosen.file ? "importing.another" : "importing.choose"), choose, {
        look: chosen.file ? "quiet" : "big gold wide",
      }),
    );
  return { draw, leave: () => chosen.file?.stop() };
}

/** @param {MarkedFile} marked */
function summary(marked) {
  const { file, preview, busy, done } = marked;
  const problem = marked.failure ?? (preview?.problem && new ApiError(422, preview.problem));
  const save = () =>
    attempt(async () => {
      const id = await marked.save();
      if (!id) return;
      chosen.file = null;
      location.replace(`#/sheet/${id}`);
    });
  return h(
    "section.card.stack",
    {},
    h("h2.name", {}, file.name),
    preview && players(preview, marked),
    problem && h("p.import-problem", { role: "alert" }, errorText(problem)),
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
 * @param {MarkedFile} marked
 */
const players = ({ players, totals }, marked) =>
  h(
    "ul.import-players",
    {},
    players.map(({ at, name }, seat) =>
      h(
        "li",
        {},
        textField(
          say("setup.seat", { number: seat + 1 }),
          marked.marks.names[at] ?? name,
          (typed) => marked.rename(at, typed),
          { maxlength: about.limits.name, readonly: marked.saving },
        ),
        h(
          "strong",
          {},
          totals && [h("span.unseen", {}, `${say("total")} `), formatNumber(totals[seat])],
        ),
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

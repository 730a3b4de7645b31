// This device's score sheets, and the things to print.

import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { formatTime, listOf, say } from "../core/messages.js";
import { go } from "../core/render.js";
import { frame } from "../frame/bar.js";
import { button, MAIN } from "../ui/button.js";
import { attempt } from "../ui/error-notice.js";
import { printableButton } from "../ui/files.js";
import { SavedList } from "../ui/saved-list.js";
import { importSheetButton } from "./import/screen.js";
import { askNames, knownNames } from "./names-dialog.js";
import { scoringChoice } from "./scoring-choice.js";

/** @import { Scoring } from "./scoring-choice.js" */

async function newSheet() {
  const { known, likely } = await knownNames();
  /** @type {Scoring} */
  let scoring = "best";
  const setScoring = (/** @type {Scoring} */ chosen) => {
    scoring = chosen;
  };
  askNames(
    { names: likely, known, more: () => scoringChoice(scoring, setScoring) },
    async (players) =>
      go(`sheet/${(await ask("POST", "/api/sheets", { body: { players, scoring } })).id}`),
  );
}

export function sheetsScreen() {
  const saved = new SavedList("sheets", {
    list: () => ask("GET", "/api/sheets"),
    remove: (sheet_id) => ask("DELETE", "/api/sheets/{sheet_id}", { params: { sheet_id } }),
  });

  const draw = () =>
    frame(
      { name: "listing", title: say("sheets") },
      button("plus", say("sheets.new"), () => attempt(newSheet), MAIN),
      saved.draw((sheet) => ({
        address: `#/sheet/${sheet.id}`,
        name: listOf(sheet.players) || say("sheet"),
        details: [
          h("span", {}, say("rounds", { count: sheet.rounds })),
          h("span.soft", {}, formatTime(sheet.updated)),
        ],
      })),
      h(
        "div.row",
        {},
        importSheetButton(),
        printableButton(say("print.sheet"), "sheet"),
        printableButton(say("print.tiles"), "tiles"),
        button("bin", say("deleted"), "#/deleted", { look: "quiet" }),
      ),
    );

  return { draw };
}

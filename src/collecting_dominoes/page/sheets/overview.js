// A score sheet's rounds and totals. Any cell can be opened.

import { about } from "../core/about.js";
import { askForFile } from "../core/client.js";
import { h } from "../core/dom.js";
import { formatNumber, listOf, say } from "../core/messages.js";
import { button, icon, MAIN } from "../ui/button.js";
import { attempt } from "../ui/error-notice.js";
import { downloadButton } from "../ui/files.js";
import { drawSheet } from "../ui/score-table.js";
import { ROUNDS_A_PAGE } from "./client.js";
import { askNames, knownNames } from "./names-dialog.js";
import { deletedNotice, unsavedNotice } from "./notices.js";
import { scoringChoice } from "./scoring-choice.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Cell, Sheet } from "../types.d.ts" */
/** @import { SheetEditor } from "./editor.js" */
/** @import { SheetClient } from "./client.js" */

/** So many fit across a phone. Names that need more are written downwards there. */
const LETTERS_ACROSS = 22;

/**
 * @param {SheetEditor} editor
 * @param {Sheet | null} whole all of the sheet, while it is printed
 * @param {() => unknown} printAll
 */
export function drawOverview(editor, whole, printAll) {
  const { client } = editor;
  const sheet = whole ?? editor.sheet;
  const { players, leaders, first_round: first, round_count: count } = sheet;
  const last = first + sheet.rounds.length - 1;
  const blank = last >= count && !whole ? [players.map(() => null)] : [];
  const rounds = [...sheet.rounds, ...blank].map((row, at) =>
    row.map((cell, player) => cellButton(editor, first + at, player, cell)),
  );
  const names = listOf(leaders.map((player) => players[player]));
  const isCrowded = players.some((name) => name.length > LETTERS_ACROSS / players.length);
  const params = { sheet_id: sheet.id };
  const begin = () => editor.openCell(count + 1, 0);
  return [
    h(
      "h2",
      { "aria-live": "polite" },
      names ? say("sheet.leading", { names, count: leaders.length }) : say("sheet.how"),
    ),
    unsavedNotice(editor) ?? button("plus", say("sheet.enter", { round: count + 1 }), begin, MAIN),
    deletedNotice(editor),
    h(
      "div.card",
      { class: isCrowded && "long-names", style: { "--digits": String(count + 1).length } },
      drawSheet({ ...sheet, rounds, firstRound: first }),
    ),
    // A browser's own Print does not wait for the other rounds to be fetched.
    sheet.rounds.length < count && h("p.paper-note", {}, say("sheet.part", { first, last })),
    h(
      "div.row",
      {},
      first > 1 && button("back", say("sheet.earlier"), () => editor.turnPage(first)),
      last < count &&
        button("forward", say("sheet.later"), () => editor.turnPage(last + 1 + ROUNDS_A_PAGE)),
      playerButtons(client, players),
    ),
    scoringChoice(sheet.scoring, (scoring) => attempt(() => client.setScoring(scoring))),
    h(
      "div.row",
      {},
      button("print", say("print"), printAll, { look: "quiet" }),
      downloadButton(say("sheet.export_workbook"), () =>
        askForFile("/api/sheets/{sheet_id}/xlsx", { params }),
      ),
      downloadButton(say("sheet.export"), () =>
        askForFile("/api/sheets/{sheet_id}/csv", { params }),
      ),
      button("list", say("sheets"), "#/sheets", { look: "quiet" }),
    ),
  ];
}

/** @type {(editor: SheetEditor, round: number, player: number, cell: Cell | null) => Child} */
function cellButton(editor, round, player, cell) {
  const place = say("sheet.cell", { name: editor.sheet.players[player], round });
  return h(
    "button.cell",
    {
      type: "button",
      class: !cell && "empty",
      "aria-label": cell ? `${place}: ${say("points", { count: cell.points })}` : place,
      onclick: () => editor.openCell(round, player),
    },
    cell ? formatNumber(cell.points) : icon("plus"),
  );
}

/** @type {(client: SheetClient, players: string[]) => Child} */
function playerButtons(client, players) {
  const seated = players.length;
  /** @param {string[]} names */
  async function save(names) {
    const renamed = names.slice(0, seated);
    if (renamed.some((name, at) => name !== players[at])) {
      await client.rename(renamed);
    }
    for (const name of names.slice(seated)) {
      if (!client.page?.players.slice(seated).includes(name)) {
        await client.addPlayer(name);
      }
    }
  }
  const add = () =>
    attempt(async () => {
      const { known } = await knownNames();
      askNames({ names: players, seated, known }, save);
    });
  const rename = () => askNames({ names: players, seated }, save);
  return [
    about.limits.players.includes(seated + 1) &&
      button("people", say("sheet.add_player"), add, { look: "quiet" }),
    button("pencil", say("sheet.names"), rename, { look: "quiet" }),
  ];
}

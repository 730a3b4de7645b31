// A score sheet's rounds and totals. Any cell can be opened.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { figure, listOf, say } from "../core/messages.js";
import { button, icon, MAIN } from "../ui/button.js";
import { attempt } from "../ui/error-notice.js";
import { drawSheet } from "../ui/score-table.js";
import { exportButtons } from "./importing.js";
import { askNames, knownNames } from "./names.js";
import { deletedNotice, unsavedNotice } from "./notices.js";
import { scoringChoice } from "./scoring.js";
import { ROUNDS_A_PAGE } from "./stored.js";

/** @import { Cell, Sheet } from "../types.d.ts" */
/** @import { ScoreKeeper } from "./keeper.js" */
/** @import { StoredSheet } from "./stored.js" */

/** So many fit across a phone. Names that need more are written downwards there. */
const LETTERS_ACROSS = 22;

/**
 * @param {ScoreKeeper} keeper
 * @param {Sheet | null} onPaper all of the sheet, while it is printed
 * @param {() => unknown} printAll
 */
export function drawOverview(keeper, onPaper, printAll) {
  const { stored } = keeper;
  const sheet = onPaper ?? keeper.sheet;
  const { players, leaders, first_round: first, round_count: count } = sheet;
  const last = first + sheet.rounds.length - 1;
  const blank = last >= count && !onPaper ? [players.map(() => null)] : [];
  const rounds = [...sheet.rounds, ...blank].map((row, at) =>
    row.map((cell, player) => cellButton(keeper, first + at, player, cell)),
  );
  const names = listOf(leaders.map((player) => players[player]));
  const turnTo = (/** @type {number} */ before) => () =>
    attempt(() => stored.turnTo(before > count ? null : before));
  const isCrowded = players.some((name) => name.length > LETTERS_ACROSS / players.length);
  const begin = () => keeper.open(count + 1, 0);
  return [
    h(
      "h2",
      { "aria-live": "polite" },
      names ? say("sheet.leading", { names, count: leaders.length }) : say("sheet.how"),
    ),
    unsavedNotice(keeper) ?? button("plus", say("sheet.enter", { round: count + 1 }), begin, MAIN),
    deletedNotice(keeper),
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
      first > 1 && button("back", say("sheet.earlier"), turnTo(first)),
      last < count && button("forward", say("sheet.later"), turnTo(last + 1 + ROUNDS_A_PAGE)),
      playerButtons(stored, players),
    ),
    scoringChoice(sheet.scoring, (scoring) =>
      attempt(() => stored.change("PUT", "scoring", { scoring })),
    ),
    h(
      "div.row",
      {},
      button("print", say("print"), printAll, { look: "quiet" }),
      exportButtons(sheet.id),
      button("list", say("sheets"), "#/sheets", { look: "quiet" }),
    ),
  ];
}

/**
 * @param {ScoreKeeper} keeper
 * @param {number} round
 * @param {number} player
 * @param {Cell | null} cell
 */
function cellButton(keeper, round, player, cell) {
  const place = say("sheet.cell", { name: keeper.sheet.players[player], round });
  return h(
    "button.cell",
    {
      type: "button",
      class: !cell && "empty",
      "aria-label": cell ? `${place}: ${say("points", { count: cell.points })}` : place,
      onclick: () => keeper.open(round, player),
    },
    cell ? figure(cell.points) : icon("plus"),
  );
}

/**
 * @param {StoredSheet} stored
 * @param {string[]} players
 */
function playerButtons(stored, players) {
  const seated = players.length;
  /** @param {string[]} names */
  async function save(names) {
    const renamed = names.slice(0, seated);
    if (renamed.some((name, at) => name !== players[at])) {
      await stored.change("PUT", "players", { players: renamed });
    }
    for (const name of names.slice(seated)) {
      if (!stored.page?.players.slice(seated).includes(name)) {
        await stored.change("POST", "players", { name });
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

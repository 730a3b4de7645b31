// What a teacher does to her tables. The screen learns what came of it from its stream.

import { about } from "../core/about.js";
import { ask, isApiError } from "../core/client.js";
import { say } from "../core/messages.js";
import { closeDialog, showDialog } from "../core/render.js";
import { button } from "../ui/button.js";
import { confirmFirst, dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { form, textField } from "../ui/fields.js";

/** @import { Overview } from "../types.d.ts" */

/**
 * One table's refusal holds up no other, and is no fault if it only says that the thing is done.
 * @param {Overview[]} tables
 * @param {(params: { game_id: string }) => Promise<unknown>} request
 * @param {string[]} alreadyDone the codes that say so
 */
function atEach(tables, request, alreadyDone) {
  const unlessDone = (/** @type {unknown} */ error) => {
    if (!isApiError(error, ...alreadyDone)) throw error;
  };
  return attempt(() =>
    Promise.all(tables.map(({ id }) => request({ game_id: id }).catch(unlessDone))),
  );
}

/** @param {Overview[]} tables */
export const startTables = (tables) =>
  atEach(
    tables,
    (params) => ask("POST", "/api/games/{game_id}/rounds", { params, body: { version: 0 } }),
    ["round_not_scored", "stale_version"],
  );

/**
 * @param {string} title
 * @param {Overview[]} tables
 */
export const closeTables = (title, tables) =>
  confirmFirst({ title, text: say("tables.close.warning"), yes: ["bin", say("delete")] }, () =>
    atEach(tables, (params) => ask("DELETE", "/api/tables/{game_id}", { params }), [
      "no_such_game",
    ]),
  );

/** @param {Overview} table */
export function showRenaming({ id, name }) {
  const body = { name };
  const save = () =>
    attempt(() =>
      ask("PUT", "/api/tables/{game_id}/name", { params: { game_id: id }, body }).then(closeDialog),
    );
  const field = () =>
    textField(say("setup.name"), body.name, (typed) => Object.assign(body, { name: typed }), {
      maxlength: about.limits.name,
      "data-focus": "next",
    });
  showDialog(() =>
    dialogFrame(
      say("tables.rename", { name }),
      form("stack", save, field(), button("done", say("save"), save, { look: "gold" })),
    ),
  );
}

// What a teacher does to her tables. The screen learns what came of it from its stream.

import { about } from "../core/about.js";
import { ask, isRefusal } from "../core/api.js";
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
 * @param {(table: Overview) => Promise<unknown>} request
 * @param {string[]} alreadyDone the codes that say so
 */
function atEach(tables, request, alreadyDone) {
  const unlessDone = (/** @type {unknown} */ error) => {
    if (!isRefusal(error, ...alreadyDone)) throw error;
  };
  return attempt(() => Promise.all(tables.map((table) => request(table).catch(unlessDone))));
}

/** @param {Overview[]} tables */
export const startTables = (tables) =>
  atEach(tables, ({ id }) => ask("POST", `games/${id}/rounds`, { body: { version: 0 } }), [
    "round_not_scored",
    "stale_version",
  ]);

/**
 * @param {string} title
 * @param {Overview[]} tables
 */
export const closeTables = (title, tables) =>
  confirmFirst({ title, text: say("tables.close.warning"), yes: ["bin", say("delete")] }, () =>
    atEach(tables, ({ id }) => ask("DELETE", `tables/${id}`), ["no_such_game"]),
  );

/** @param {Overview} table */
export function showRenaming({ id, name }) {
  const body = { name };
  const save = () => attempt(() => ask("PUT", `tables/${id}/name`, { body }).then(closeDialog));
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

// Opening several tables in one step.

import { about } from "../core/about.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { language, say } from "../core/messages.js";
import { closeDialog, showDialog } from "../core/render.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { menu } from "../ui/fields.js";
import { optionFields } from "../ui/seat-fields.js";

/** Seven tables of four seat a class. */
export const tablesForAClass = () => ({
  count: 7,
  first: 0,
  rounds: 1,
  open_hands: false,
  hints: true,
});

/** @typedef {ReturnType<typeof tablesForAClass>} NewTables */

/** @param {NewTables} wanted changed in place */
export function openingForm(wanted) {
  const open = () =>
    attempt(() =>
      ask("POST", "/api/tables", { query: { language: language() }, body: wanted }).then(
        closeDialog,
      ),
    );
  const counts = Array.from({ length: about.limits.tables }, (_, at) => at + 1);
  const [, ...exceptWhoStarts] = optionFields([], wanted, (changes) =>
    Object.assign(wanted, changes),
  );
  return [
    menu(
      say("tables.how_many"),
      counts.map((count) => [count, say("tables.count", { count })]),
      wanted.count,
      (count) => Object.assign(wanted, { count: Number(count) }),
    ),
    exceptWhoStarts,
    h(
      "div.stack",
      {},
      button("plus", say("tables.open", { count: wanted.count }), open, { look: "big gold wide" }),
    ),
  ];
}

/** @param {NewTables} wanted */
export function showOpening(wanted) {
  wanted.count = 1;
  showDialog(() => dialogFrame(say("tables.more"), openingForm(wanted)));
}

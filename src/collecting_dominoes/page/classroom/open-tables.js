// Opening several tables in one step.

import { about } from "../core/about.js";
import { ask } from "../core/api.js";
import { h } from "../core/dom.js";
import { language, say } from "../core/messages.js";
import { closeDialog, showDialog } from "../core/render.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { menu } from "../ui/fields.js";
import { optionFields } from "../ui/seat-fields.js";

/** Seven tables of four seat a class. */
const wanted = { count: 7, first: 0, rounds: 1, open_hands: false, hints: true };

const open = () =>
  attempt(async () => {
    await ask("POST", `tables?language=${language()}`, { body: wanted });
    closeDialog();
  });

export function openingForm() {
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

export function showOpening() {
  wanted.count = 1;
  showDialog(() => dialogFrame(say("tables.more"), openingForm()));
}

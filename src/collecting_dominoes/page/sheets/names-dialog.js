// The dialog in which a score sheet's players are named: by tapping known names, or by typing.

import { about } from "../core/about.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { closeDialog, redraw, showDialog } from "../core/render.js";
import { players } from "../players/store.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { form, textField } from "../ui/fields.js";
import { nameOf } from "../ui/player.js";

/** @import { Child } from "../core/dom.js" */

const MOST_OFFERED = 8;

/** This device's players and those of its sheets, and who is most likely at the table. */
export async function knownNames() {
  const sheets = await ask("GET", "/api/sheets");
  const own = players()
    .filter((player) => player.has_picked || player.name)
    .map(nameOf);
  const known = [...new Set([...own, ...sheets.flatMap((sheet) => sheet.players)])];
  const likely = sheets[0]?.players ?? known.slice(0, Math.max(...about.limits.players));
  return { known: known.slice(0, MOST_OFFERED), likely };
}

/**
 * @param {object} question
 * @param {string[]} question.names those filled in to begin with
 * @param {number} [question.seated] how many of them are on the sheet already, and must stay
 * @param {string[]} [question.known]
 * @param {() => Child} [question.more] what else is asked
 * @param {(players: string[]) => Promise<unknown>} save
 */
export function askNames({ names: given, seated = 0, known = [], more }, save) {
  const fewest = Math.max(Math.min(...about.limits.players), seated);
  const most = Math.max(...about.limits.players);
  const names = Array.from({ length: most }, (_, at) => given[at] ?? "");
  const label = (/** @type {number} */ at) => say("setup.seat", { number: at + 1 });

  function chosen() {
    const named = names.map((name) => name.trim()).filter((name, at) => name || at < seated);
    return Array.from(
      { length: Math.max(named.length, fewest) },
      (_, at) => named[at] || label(at),
    );
  }

  const finish = () =>
    attempt(async () => {
      await save(chosen());
      closeDialog();
    });

  /** @param {string} name */
  function offer(name) {
    const place = names.indexOf(name);
    const free = names.indexOf("", seated);
    const toggle = () => {
      if (place < 0) names[free] = name;
      else names.push(...names.splice(place, 1).fill(""));
      redraw();
    };
    const isFull = place < 0 && free < 0;
    const props = { type: "button", "aria-pressed": place >= 0, "aria-disabled": isFull || null };
    return h("button.button.quiet.known-name", { ...props, onclick: !isFull && toggle }, name);
  }

  const offered = known.filter((name) => !given.slice(0, seated).includes(name));
  const field = (/** @type {string} */ name, /** @type {number} */ at) =>
    textField(label(at), name, (typed) => names.splice(at, 1, typed), {
      maxlength: about.limits.name,
    });

  showDialog(() =>
    dialogFrame(
      say("players"),
      form(
        "stack",
        finish,
        offered.length > 0 && h("div.known-names", {}, offered.map(offer)),
        h("div.name-fields", {}, names.map(field)),
        h(
          "div.row.names-foot",
          {},
          more?.(),
          button("done", say("save"), finish, { look: "gold" }),
        ),
      ),
    ),
  );
}

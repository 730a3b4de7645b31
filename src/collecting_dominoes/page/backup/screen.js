// Saving all that this device has kept as one file, and adding such a file to it.

import { ask, isApiError } from "../core/client.js";
import { h } from "../core/dom.js";
import { loadLanguage, say } from "../core/messages.js";
import { changeSettings, settings } from "../core/settings.js";
import { frame } from "../frame/bar.js";
import { addCards, addWorks, allCards, works } from "../players/cards.js";
import { refreshPlayers, whenPlayersKnown } from "../players/store.js";
import { button } from "../ui/button.js";
import { attempt } from "../ui/error-notice.js";
import { pickFile, saveFile } from "../ui/files.js";

export function backupScreen() {
  /** @type {(string | false)[]} */
  let messages = [];
  let isBusy = false;

  /** @param {() => Promise<typeof messages>} work */
  const report = (work) =>
    attempt(async () => {
      [isBusy, messages] = [true, [say("backup.working")]];
      try {
        messages = await work();
      } catch (error) {
        messages = [];
        throw error;
      } finally {
        isBusy = false;
      }
    });

  const choose = () => pickFile(".json", (file) => report(() => restore(file)));
  const draw = () =>
    frame(
      { name: "listing narrow", title: say("backup") },
      h("p", {}, say("backup.why")),
      button("download", say("backup.save"), () => report(save), {
        look: "big gold wide",
        off: isBusy,
        next: true,
      }),
      button("upload", say("backup.restore"), choose, { off: isBusy }),
      h(
        "div.stack",
        { role: "status" },
        messages.map((line) => line && h("p.how", {}, line)),
      ),
    );
  return { draw };
}

async function save() {
  await whenPlayersKnown();
  const { backup, unscored, damaged } = await ask("GET", "/api/backup");
  const file = { ...backup, cards: allCards(), works: works(), settings: ownSettings(settings) };
  const today = new Date().toLocaleDateString("sv"); // Swedish writes a date as ISO does.
  saveFile(
    new Blob([JSON.stringify(file)], { type: "application/json" }),
    `dominoes-backup-${today}.json`,
  );
  return [
    say("backup.saved", counts(backup.games.length, backup.sheets.length)),
    unscored > 0 && say("backup.unscored", { count: unscored }),
    damaged > 0 && say("backup.damaged", { count: damaged }),
  ];
}

/** @param {File} file */
async function restore(file) {
  const restored = await ask("POST", "/api/backup", { body: file }).catch(async (error) => {
    if (isApiError(error, "restore_stopped")) await restoreOwnPart(file).catch(() => {});
    throw error;
  });
  await restoreOwnPart(file);
  return [
    say("backup.restored", counts(restored.games, restored.sheets)),
    restored.damaged > 0 && say("backup.damaged", { count: restored.damaged }),
  ];
}

/** The cards, work and settings, which the page keeps. Python has checked the file. @param {File} file */
async function restoreOwnPart(file) {
  const reader = new FileReader(); // Unlike `text()`, it reads UTF-16 too.
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  const backup = JSON.parse(String(reader.result));
  addCards(backup.cards ?? []);
  addWorks(backup.works ?? []);
  changeSettings(ownSettings(backup.settings ?? {}));
  await loadLanguage(settings.language);
  await refreshPlayers();
}

/**
 * Those of `given` that are settings, and of the right type.
 * @param {Record<string, unknown>} given
 */
const ownSettings = (given) =>
  Object.fromEntries(
    Object.entries(settings)
      .filter(([name, value]) => name !== "version" && typeof given[name] === typeof value)
      .map(([name]) => [name, given[name]]),
  );

/**
 * @param {number} games
 * @param {number} sheets
 */
const counts = (games, sheets) => ({
  games: say("backup.games", { count: games }),
  sheets: say("backup.sheets", { count: sheets }),
});

// The settings dialog.

import { about } from "../core/about.js";
import { isBigScreen } from "../core/big-screen.js";
import { h } from "../core/dom.js";
import { loadLanguage, say } from "../core/messages.js";
import { closeDialog, showDialog } from "../core/render.js";
import { changeSettings, PACES, settings } from "../core/settings.js";
import { choose, counts, player, stepOf } from "../players/store.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { choice, menu, toggle } from "../ui/fields.js";
import { nameOf } from "../ui/player.js";
import { stepChoice } from "../ui/step-choice.js";
import { readAloudSwitch } from "./reading.js";

/**
 * @param {"ends" | "pace"} name
 * @param {string[]} values
 */
const oneOf = (name, values) =>
  choice(
    say(`settings.${name}`),
    values.map((value) => [value, say(`settings.${name}.${value}`)]),
    settings[name],
    (value) => changeSettings({ [name]: value }),
  );

/** @param {"sound" | "contrast"} name */
const onOrOff = (name) =>
  toggle(say(`settings.${name}`), settings[name], (on) => changeSettings({ [name]: on }));

/** @type {(picture: string, key: string, address: string) => import("../core/dom.js").Child} */
const link = (picture, key, address) =>
  button(picture, say(key), address, { look: "quiet", props: { onclick: closeDialog } });

/** These belong to the player, and the others to the device. */
const countingFields = () => [
  toggle(say("settings.counts", { name: nameOf(player()) }), counts(player()), (on) =>
    attempt(() => choose({ counts: on ? "yes" : "no" })),
  ),
  stepChoice(stepOf(player()), (step) => attempt(() => choose({ step: String(step), run: null }))),
];

/** @param {string} language */
function setLanguage(language) {
  changeSettings({ language });
  attempt(() => loadLanguage(language));
}

export function showSettings() {
  showDialog(() =>
    dialogFrame(
      say("settings"),
      isBigScreen() && h("p.soft", {}, say("big_screen.about")),
      menu(
        say("settings.language"),
        [["", say("settings.language.browser")], ...Object.entries(about.languages)],
        settings.language,
        setLanguage,
      ),
      oneOf("ends", ["pips", "numerals"]),
      oneOf("pace", Object.keys(PACES)),
      readAloudSwitch(),
      onOrOff("sound"),
      onOrOff("contrast"),
      countingFields(),
      h(
        "div.row.even",
        {},
        link("star", "stars.link", "#/stars"),
        link("download", "backup", "#/backup"),
        link("bin", "deleted", "#/deleted"),
      ),
    ),
  );
}

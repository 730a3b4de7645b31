// The settings dialog.

import { say } from "../lib/messages.js";
import { changeSettings, PACES, settings } from "../lib/settings.js";
import { showDialog } from "../lib/stage.js";
import { dialogFrame } from "../parts/dialog.js";
import { choice, toggle } from "../parts/fields.js";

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

/** @param {"sound"} name */
const onOrOff = (name) =>
  toggle(say(`settings.${name}`), settings[name], (on) => changeSettings({ [name]: on }));

export function showSettings() {
  showDialog(() =>
    dialogFrame(
      say("settings"),
      oneOf("ends", ["pips", "numerals"]),
      oneOf("pace", Object.keys(PACES)),
      onOrOff("sound"),
    ),
  );
}

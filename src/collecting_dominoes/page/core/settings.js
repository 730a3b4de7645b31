// The player's settings, kept on the device.

import { stored } from "./storage.js";

/** Milliseconds between two moves that others make. */
export const PACES = { slow: 1500, steady: 850, fast: 300 };

/** @type {import("./stored-types.d.ts").Settings} */
export const settings = {
  ends: "pips",
  pace: "steady",
  sound: true,
  speech: false,
  adding: false,
  contrast: matchMedia("(prefers-contrast: more)").matches,
  language: "",
  ...stored.settings.read(),
};

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  // What another tab has changed stays as that tab left it.
  stored.settings.write(Object.assign(settings, stored.settings.read(), changes));
  applySettings();
}

/** @param {() => unknown} listener called once another tab's change has been taken in */
export const followOtherTabs = (listener) =>
  stored.settings.onChange(() => {
    Object.assign(settings, stored.settings.read());
    applySettings();
    listener();
  });

export function applySettings() {
  const { ends, contrast } = settings;
  Object.assign(document.documentElement.dataset, { ends, contrast });
}

export const paceMs = () =>
  PACES[/** @type {keyof typeof PACES} */ (settings.pace)] ?? PACES.steady;

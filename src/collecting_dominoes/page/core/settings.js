// The player's settings, kept on the device.

import { onRemembered, recall, remember } from "./storage.js";

/** Milliseconds between two moves that others make. */
export const PACES = { slow: 1500, steady: 850, fast: 300 };

export const settings = recall("settings", {
  ends: "pips",
  pace: "steady",
  sound: true,
  speech: false,
  adding: false,
  contrast: matchMedia("(prefers-contrast: more)").matches,
  /** With none chosen, the browser's is followed. */
  language: "",
});

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  // What another tab has changed stays as that tab left it.
  remember("settings", Object.assign(settings, recall("settings", settings), changes));
  applySettings();
}

/** @param {() => unknown} listener called once another tab's change has been taken in */
export const followOtherTabs = (listener) =>
  onRemembered("settings", () => {
    Object.assign(settings, recall("settings", settings));
    applySettings();
    listener();
  });

export function applySettings() {
  const { ends, contrast } = settings;
  Object.assign(document.documentElement.dataset, { ends, contrast });
}

export const beat = () => PACES[/** @type {keyof typeof PACES} */ (settings.pace)] ?? PACES.steady;

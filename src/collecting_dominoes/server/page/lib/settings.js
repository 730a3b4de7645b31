// The player's settings, kept on the device.

import { recall, remember } from "./memory.js";

/** Milliseconds between two moves that others make. */
export const PACES = { slow: 1500, steady: 850, fast: 300 };

export const settings = recall("settings", {
  ends: "pips",
  pace: "steady",
  sound: true,
});

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  applySettings();
}

export function applySettings() {
  document.documentElement.dataset.ends = settings.ends;
}

export const beat = () => PACES[/** @type {keyof typeof PACES} */ (settings.pace)] ?? PACES.steady;

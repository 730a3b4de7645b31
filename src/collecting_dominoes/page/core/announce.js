// Tells those who cannot see or read the table what has just happened on it.

import { settings } from "./settings.js";
import { speak, stopSpeaking } from "./speech.js";

const log = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const LINES_KEPT = 6;

/**
 * For screen readers.
 * @param {string} text
 */
export function announce(text) {
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/**
 * A prompt, a hint or a score: also read aloud, if the player has asked for that.
 * @param {string} text
 */
export function tell(text) {
  announce(text);
  if (settings.speech) speak(text);
}

/** What one player was told must not be left for the next to read or hear. */
export function forgetAnnouncements() {
  log.replaceChildren();
  stopSpeaking();
}

// Tells those who cannot see the table what has just happened on it.

const log = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const LINES_KEPT = 6;

/** @param {string} text */
export function announce(text) {
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** What one player was told must not be left for the next to read. */
export function forgetAnnouncements() {
  log.replaceChildren();
}

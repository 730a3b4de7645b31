// The page as the site gives it. Python answers from a worker, but for what the first screen needs.

import { setUpPage, startRouter } from "../../page/app.js";
import { oneDeviceScreen } from "../../page/together/one-device.js";
import { footnote } from "./footnote.js";
import { printableAddress, requestedPrintable, showPrintable } from "./printing.js";
import { keepUpToDate } from "./updates.js";
import { askPython, awake, firstStart } from "./waking.js";

const CREATED = 201;

let hasAsked = false;

/** Not until there is something to keep, since Firefox puts the question to the player. */
function askForLastingStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

await setUpPage({
  async fetch(path, init) {
    if (path === "api/about") return new Response(JSON.stringify(ABOUT));
    if (Object.hasOwn(LANGUAGES, path)) return fetch(LANGUAGES[path]);
    const response = await askPython(path, init);
    if (response.status === CREATED) askForLastingStorage();
    return response;
  },
  ready: awake,
  printableAddress,
  screens: { join: oneDeviceScreen, tables: oneDeviceScreen },
  startFooter: footnote,
  savedGamesLinks: () => null,
  canInvite: () => false,
  invitingNeeds: { message: "invite.needs_server", commands: [] },
  linkReach: () => "challenge.reach.anyone",
  sendHeartbeat() {},
  isShared: false,
  footnote,
});

if (requestedPrintable) {
  showPrintable();
} else {
  startRouter();
  // Only afterwards, so that it takes none of the link from a first move.
  firstStart().then(keepUpToDate);
}

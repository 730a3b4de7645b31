// The page as the site gives it. Python answers from a worker, but for what the first screen needs.

import { setUpPage, startRouter } from "../../page/app.js";
import { oneDeviceScreen } from "../../page/together/one-device.js";
import { footer } from "./footer.js";
import { printableAddress, requestedPrintable, showPrintable } from "./printing.js";
import { askPython, firstStart, whenStarted } from "./python-client.js";
import { keepUpToDate } from "./updates.js";

const CREATED = 201;

const somethingMade = new EventTarget();
// Not until there is something to keep, since Firefox puts the question to the player.
const askToPersist = () => navigator.storage?.persist?.().catch(() => {});
somethingMade.addEventListener("made", askToPersist, { once: true });

await setUpPage({
  async fetch(path, init) {
    if (path === "api/about") return new Response(JSON.stringify(ABOUT));
    if (Object.hasOwn(LANGUAGES, path)) return fetch(LANGUAGES[path]);
    const response = await askPython(path, init);
    if (response.status === CREATED) somethingMade.dispatchEvent(new Event("made"));
    return response;
  },
  ready: whenStarted,
  printableAddress,
  screens: { join: oneDeviceScreen, tables: oneDeviceScreen },
  startFooter: footer,
  savedGamesLinks: () => null,
  canInvite: () => false,
  invitingNeeds: { message: "invite.needs_server", commands: [] },
  linkReach: () => "challenge.reach.anyone",
  sendHeartbeat() {},
});

if (requestedPrintable) {
  showPrintable();
} else {
  startRouter();
  // Only afterwards, so that it takes none of the link from a first move.
  firstStart().then(keepUpToDate);
}

// The page as the server gives it.

import { setUpPage, startRouter } from "./app.js";
import { tablesScreen } from "./classroom/screen.js";
import { about } from "./core/about.js";
import { ask } from "./core/client.js";
import { say } from "./core/messages.js";
import { joinScreen } from "./together/join.js";
import { button } from "./ui/button.js";
import { isLoopback } from "./ui/links.js";

const TIMEOUT_MS = { request: 15_000, file: 120_000 };

/**
 * A browser that refuses storage refuses the cookie too, so the page holds a key of its own.
 * @returns {Record<string, string>}
 */
function deviceHeader() {
  try {
    return localStorage && {};
  } catch {
    const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
    return { "Device-Key": bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("") };
  }
}

const device = deviceHeader();

await setUpPage({
  fetch(path, init) {
    const timeout = TIMEOUT_MS[init.body instanceof Blob ? "file" : "request"];
    const headers = [...new Headers(init.headers), ...Object.entries(device)];
    return fetch(path, { ...init, headers, signal: init.signal ?? AbortSignal.timeout(timeout) });
  },
  ready: async () => {},
  printableAddress: (name, query) => `print/${name}?${query}`,
  screens: { join: joinScreen, tables: tablesScreen },
  startFooter: () => null,
  savedGamesLinks: () => button("people", say("tables"), "#/tables", { look: "quiet" }),
  // An address that is not loopback came over the network or through a proxy.
  canInvite: () => about.lan || !!about.public_address || !isLoopback,
  invitingNeeds: {
    message: "invite.needs_lan",
    commands: ["make play ARGS=--lan", "collecting-dominoes serve --lan"],
  },
  linkReach: () => (about.lan ? "challenge.reach.network" : "challenge.reach.anyone"),
  sendHeartbeat(game_id) {
    const params = { game_id };
    ask("PUT", "/api/games/{game_id}/presence", { params, priority: "low" }).catch(() => {});
  },
});
startRouter();

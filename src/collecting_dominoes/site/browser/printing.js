// A printable, in a tab of its own. No host has it, so that tab asks a Python of its own for it.

import { fetchAddress } from "../../page/core/client.js";
import { say } from "../../page/core/messages.js";
import { showScreen } from "../../page/core/render.js";
import { frame } from "../../page/frame/bar.js";
import { attempt } from "../../page/ui/error-notice.js";

export const requestedPrintable = new URLSearchParams(location.search).get("print");

/**
 * @param {string} name
 * @param {URLSearchParams} query
 */
export const printableAddress = (name, query) => `?print=${name}&${query}`;

export function showPrintable() {
  addEventListener("hashchange", goHome);
  showScreen(() => ({ draw: () => frame({ name: "listing", title: say("print") }) }));
  return attempt(async () => {
    const path = `print/${encodeURIComponent(requestedPrintable ?? "")}${location.search}`;
    const html = await (await fetchAddress(path)).text();
    // Unlike other ways to replace a document, this runs its script, as a server's page would.
    document.open();
    document.write(html);
    document.close();
    // An installed app may have no tabs and no Back button.
    if (matchMedia("(display-mode: standalone)").matches) addHomeButton();
  });
}

const goHome = () => location.replace("./");

function addHomeButton() {
  const props = { type: "button", textContent: say("home"), onclick: goHome };
  document
    .querySelector("header")
    ?.append(" ", Object.assign(document.createElement("button"), props));
}

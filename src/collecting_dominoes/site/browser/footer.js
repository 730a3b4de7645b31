// The foot of the start screen: whether it plays offline, the offer to install, and the licences.

import { h } from "../../page/core/dom.js";
import { say } from "../../page/core/messages.js";
import { redraw } from "../../page/core/render.js";
import { button, icon } from "../../page/ui/button.js";
import { playsOffline } from "./updates.js";

/** The browser's offer to install, in those that let a page make it. */
const offer = { event: /** @type {(Event & { prompt?: () => void }) | null} */ (null) };

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner would cover a game.
  event.preventDefault();
  offer.event = event;
  redraw();
});

function install() {
  offer.event?.prompt?.();
  offer.event = null;
  redraw();
}

export const footer = () =>
  h(
    "footer.site-footer",
    {},
    h("p", { role: "status" }, playsOffline() && [icon("done"), say("site.offline")]),
    offer.event && button("phone", say("site.install"), install, { look: "plain" }),
    h("a", { href: "licences.txt", target: "_blank" }, say("site.licences")),
  );

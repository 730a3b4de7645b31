// A link, ready to be scanned, sent or copied.

import { about } from "../core/about.js";
import { tell } from "../core/announce.js";
import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { button } from "./button.js";
import {
  addressChooser,
  linkTo,
  loadAddresses,
  loadQrCode,
  qrCode,
  reachableAddress,
} from "./links.js";

/** @import { Children } from "../core/dom.js" */

const FIELD = "link-to-share";
/** The network may have longer addresses for this page than the one in use. */
const LONGEST_ADDRESS = 100;

/** @param {string} route */
export const fitsQrCode = (route) => linkTo(route).length < about.limits.qr_text - LONGEST_ADDRESS;

/**
 * Call it from an action: it starts to load the QR code.
 * @param {string} route such as "challenge/CODE"
 * @param {string} words sent with the link
 * @param {() => string} [reach] the key of the message that says who can open it
 * @returns {(...more: Children) => import("../core/dom.js").Child} what draws it, with more buttons
 */
export function sharing(route, words, reach = home.linkReach) {
  const hasQrCode = fitsQrCode(route);
  if (hasQrCode) loadQrCode(route);
  else loadAddresses();
  const copyButton = copying();

  return (...more) => {
    const link = linkTo(route);
    return h(
      "div.sharing",
      {},
      hasQrCode && qrCode(route, say("challenge.qr")),
      h(
        "div.stack",
        {},
        h("div.row", {}, sendButton(link, words), copyButton(link, canSend() ? "" : "gold"), more),
        linkField(link),
        h("p.soft", {}, say(reachableAddress() ? reach() : "challenge.reach.computer")),
        addressChooser(),
      ),
    );
  };
}

export const canSend = () => "share" in navigator;

/** @type {(url: string, text: string) => import("../core/dom.js").Child} */
export function sendButton(url, text) {
  // Closing the device's own list of apps is a refusal too, and needs no notice.
  const send = () => navigator.share({ text, url }).catch(() => {});
  return canSend() && button("upload", say("challenge.send"), send, { look: "gold" });
}

/** @returns {(link: string, look: string) => import("../core/dom.js").Child} what draws the button */
export function copying() {
  let copied = "";

  /** @param {string} link */
  async function copy(link) {
    if (!(await toClipboard(link))) return;
    copied = link;
    tell(say("challenge.copied"));
    redraw();
  }

  return (link, look) => {
    const [picture, word] =
      copied === link ? ["done", "challenge.copied"] : ["link", "challenge.copy"];
    return button(picture, say(word), () => copy(link), { look, props: { kind: "copy" } });
  };
}

/** @param {string} link */
export const linkField = (link) =>
  h(
    "label.field",
    {},
    h("span.unseen", {}, say("challenge.link")),
    h("input", { id: FIELD, type: "text", readonly: true, value: link, onclick: selectLink }),
  );

function selectLink() {
  const field = /** @type {HTMLInputElement} */ (document.getElementById(FIELD));
  field.focus();
  field.setSelectionRange(0, field.value.length);
}

/**
 * Over plain HTTP there is no clipboard API. If the old way fails too, the link stays selected.
 * @param {string} link
 */
async function toClipboard(link) {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    selectLink();
    return document.execCommand("copy");
  }
}

// A challenge's link, ready to be scanned, sent or copied.

import { tell } from "../core/announce.js";
import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { button } from "./button.js";
import { addressChooser, linkTo, loadQrCode, qrCode, reachableAddress } from "./links.js";

/** @import { Children } from "../core/dom.js" */

const FIELD = "link-to-share";

/**
 * Call it from an action: it starts to load the QR code.
 * @param {string} code
 * @param {string} words sent with the link
 * @returns {(...more: Children) => import("../core/dom.js").Child} what draws it, with more buttons
 */
export function sharing(code, words) {
  const route = `challenge/${code}`;
  loadQrCode(route);
  /** The link that was last copied. */
  let copied = "";

  /** @param {string} link */
  async function copy(link) {
    if (!(await toClipboard(link))) return;
    copied = link;
    tell(say("challenge.copied"));
    redraw();
  }

  return (...more) => {
    const link = linkTo(route);
    // Closing the device's own list of apps is a refusal too, and needs no notice.
    const send = () => navigator.share({ text: words, url: link }).catch(() => {});
    const canSend = "share" in navigator;
    const [picture, word] =
      copied === link ? ["done", "challenge.copied"] : ["link", "challenge.copy"];
    return h(
      "div.sharing",
      {},
      qrCode(route, say("challenge.qr")),
      h(
        "div.stack",
        {},
        h(
          "div.row",
          {},
          canSend && button("upload", say("challenge.send"), send, { look: "gold" }),
          button(picture, say(word), () => copy(link), {
            look: canSend ? "" : "gold",
            props: { kind: "copy" },
          }),
          more,
        ),
        linkField(link),
        h("p.soft", {}, say(reachableAddress() ? home.linkReach() : "challenge.reach.computer")),
        addressChooser(),
      ),
    );
  };
}

/** @param {string} link */
const linkField = (link) =>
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

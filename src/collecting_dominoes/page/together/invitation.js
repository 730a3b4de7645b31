// A code as another device can use it: a QR code, a link, and six letters.

import { about } from "../core/about.js";
import { ask } from "../core/api.js";
import { isBigScreen } from "../core/big-screen.js";
import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { addressChooser, isLoopback, reachableAddress, shortAddress } from "../ui/address.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { qrCode } from "../ui/qr.js";

/** Whether another device could reach this server: on the network, or through a proxy. */
export const canInvite = () => home.isShared && (about.lan || !isLoopback);

/** @param {string} code */
export function invitation(code) {
  const address = reachableAddress();
  if (!address) return h("p", {}, say("invite.no_network"));
  const link = `${address}#/join/${code}`;
  const written = shortAddress(address);
  return h(
    "div.invitation",
    {},
    qrCode(link, say("invite.qr")),
    h("p", {}, say("invite.how")),
    // In a new tab of this browser, the link would open the host's own seat.
    isBigScreen()
      ? h("p.address", {}, written)
      : h("a.address", { href: link, target: "_blank" }, written),
    h("p.code", {}, code),
    addressChooser(),
  );
}

/**
 * A table's code that has run out is made anew, and so is each one that moves a seat.
 * @param {string} title
 * @param {{ id: string, code: string | null }} table
 * @param {number | null} [seat]
 */
export const showInvitation = (title, { id, code }, seat = null) =>
  attempt(async () => {
    const known = seat === null && code;
    const shown = known || (await ask("POST", `games/${id}/invitations`, { body: { seat } })).code;
    showDialog(() => dialogFrame(title, invitation(shown)));
  });

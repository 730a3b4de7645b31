// A code as another device can use it: a QR code, a link, and six letters.

import { isBigScreen } from "../core/big-screen.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import {
  addressChooser,
  linkTo,
  loadQrCode,
  qrCode,
  reachableAddress,
  shortAddress,
} from "../ui/links.js";

/** @param {string} code */
export function invitation(code) {
  const address = reachableAddress();
  if (!address) return h("p", {}, say("invite.no_network"));
  const route = `join/${code}`;
  const written = shortAddress(address);
  return h(
    "div.invitation",
    {},
    qrCode(route, say("invite.qr")),
    h("p", {}, say("invite.how")),
    // In a new tab of this browser, the link would open the host's own seat.
    isBigScreen()
      ? h("p.address", {}, written)
      : h("a.address", { href: linkTo(route), target: "_blank" }, written),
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
    const request = { params: { game_id: id }, body: { seat } };
    const shown =
      (seat === null && code) ||
      (await ask("POST", "/api/games/{game_id}/invitations", request)).code;
    loadQrCode(`join/${shown}`);
    showDialog(() => dialogFrame(title, invitation(shown)));
  });

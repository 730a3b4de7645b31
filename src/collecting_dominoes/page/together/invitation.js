// A code as another device can use it: a QR code, a link, and its letters.

import { tell } from "../core/announce.js";
import { isBigScreen } from "../core/big-screen.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { closeDialog, showDialog } from "../core/render.js";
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

import { canSend, copying, sendButton } from "../ui/share.js";
import { watchSeating } from "./seating.js";

const copyButton = copying();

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
    h("p.code", { class: code.length > 6 && "long" }, inGroups(code)),
    !isBigScreen() &&
      (canSend()
        ? sendButton(linkTo(route), say("invite.message"))
        : window.isSecureContext && copyButton(linkTo(route), "quiet")),
    addressChooser(),
  );
}

/** @param {string} code */
export const inGroups = (code) => code.replace(/(.{6})(?=.)/g, "$1 ");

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
    // A seat's code works once, so it goes when it has been used.
    const stop =
      seat === null
        ? undefined
        : watchSeating(id, ({ moving }) => {
            if (moving.includes(seat)) return;
            closeDialog();
            tell(say("host.code_used"));
          }).stop;
    showDialog(() => dialogFrame(title, invitation(shown)), stop);
  });

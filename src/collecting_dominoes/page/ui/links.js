// Links that another device can open: this page's addresses on the network, and their QR codes.

import { about } from "../core/about.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { loadInBackground } from "./error-notice.js";
import { menu } from "./fields.js";

const QUIET_ZONE = 4;

export const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
const ownAddress = location.origin + location.pathname;

const state = {
  /** The address that this device used is known to work, so it comes first. */
  addresses: isLoopback ? [] : [ownAddress],
  hasAddresses: false,
  chosen: "",
  /** By link, the rows of its QR code. @type {Map<string, number[][]>} */
  qrCodes: new Map(),
};

async function fetchAddresses() {
  if (state.hasAddresses) return;
  const found = await ask("GET", "/api/addresses");
  state.addresses = about.public_address ? found : [...new Set([...state.addresses, ...found])];
  state.hasAddresses = found.length > 0; // The computer may yet join a network.
}

/** Call it from an action, before `reachableAddress` or `addressChooser` is drawn. */
export const loadAddresses = () => loadInBackground(fetchAddresses);

/**
 * Call it from an action, before `qrCode` is drawn. It loads the addresses too, and the code for
 * each of them. What has already come is not fetched again.
 * @param {string} route such as "join/ABCDEF"
 */
export const loadQrCode = (route) =>
  loadInBackground(async () => {
    await fetchAddresses();
    redraw();
    for (const address of state.addresses.length ? state.addresses : [ownAddress]) {
      const text = linkTo(route, address);
      if (!state.qrCodes.has(text)) {
        state.qrCodes.set(text, await ask("POST", "/api/qr", { body: { text } }));
        redraw();
      }
    }
  });

/** @returns {string | undefined} none if only this computer can reach the page */
export const reachableAddress = () => about.public_address || state.chosen || state.addresses[0];

/** @param {string} route */
export const linkTo = (route, address = reachableAddress() ?? ownAddress) => `${address}#/${route}`;

/** An address as a person types it. @param {string} address */
export const shortAddress = (address) => address.replace(/^http:\/\/|\/(\?.*)?$/g, "");

export const addressChooser = () =>
  state.addresses.length > 1 &&
  menu(
    say("invite.other_address"),
    state.addresses.map((each) => [each, each]),
    reachableAddress() ?? "",
    (chosen) => Object.assign(state, { chosen }),
  );

/**
 * It is blank until `loadQrCode` has finished.
 * @param {string} route
 * @param {string} label
 */
export function qrCode(route, label) {
  const rows = state.qrCodes.get(linkTo(route)) ?? [];
  const d = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = [-QUIET_ZONE, -QUIET_ZONE, side, side].join(" ");
  return h("svg.qr", { viewBox, role: "img", "aria-label": label }, h("path", { d: d.join("") }));
}

// Where another device can find this page.

import { ask, nextReached } from "../core/api.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { menu } from "./fields.js";

export const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
export const ownAddress = location.origin + location.pathname;

/** The address that this device used is known to work, so it comes first. */
const here = isLoopback ? [] : [ownAddress];
/** @type {string[] | null} */
let addresses = null;
let chosen = "";

/** @returns {string | undefined} none if only this computer can reach the page */
export function reachableAddress() {
  if (!addresses) findAddresses();
  return chosen || addresses?.[0];
}

/**
 * An address as it is typed.
 * @param {string} address
 */
export const shortAddress = (address) => address.replace(/^http:\/\/|\/$/g, "");

export function addressChooser() {
  if (!addresses || addresses.length < 2) return null;
  const choose = (/** @type {string} */ other) => {
    chosen = other;
  };
  return menu(
    say("invite.other_address"),
    addresses.map((each) => [each, each]),
    chosen || addresses[0],
    choose,
  );
}

async function findAddresses() {
  addresses = here;
  try {
    addresses = [...new Set([...here, ...(await ask("GET", "addresses"))])];
  } catch {
    await nextReached();
    addresses = null;
  }
  redraw();
}

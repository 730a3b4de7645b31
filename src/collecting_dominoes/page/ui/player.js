// A player's picture and name.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";

/** @import { Seat, View } from "../types.d.ts" */

/** An animal's head on a disc. @param {{ picture: string }} seat */
export const picture = (seat) =>
  h("svg.picture", { "aria-hidden": true }, h("use", { href: `#picture-${seat.picture}` }));

/**
 * What an animal says.
 * @param {{ picture: string }} seat
 * @param {"hello" | "wins" | "loses"} moment
 */
export const lineOf = (seat, moment) => say(`line.${seat.picture}.${moment}`);

/** @param {{ name?: string, picture: string }} seat */
export const nameOf = (seat) => seat.name || say(`picture.${seat.picture}`);

/**
 * Whether a seat can be called "you": it is the only one that this device holds.
 * @param {View} view
 * @param {number | null} seat
 */
export const isYou = (view, seat) => view.held.length === 1 && view.held[0] === seat;

/**
 * @param {View} view
 * @param {number} seat
 */
export const labelOf = (view, seat) =>
  isYou(view, seat) && !view.seats[seat].name ? say("you") : nameOf(view.seats[seat]);

/**
 * A sentence about a seat: the message `key`, or `key.you`.
 * @param {View} view
 * @param {number} seat
 * @param {string} key
 * @param {Record<string, string | number>} [params]
 */
export const sayOf = (view, seat, key, params) =>
  say(isYou(view, seat) ? `${key}.you` : key, { name: nameOf(view.seats[seat]), ...params });

/**
 * Seats whose names can be told apart: two who are both Sam go by their pictures too.
 * @param {Seat[]} seats
 * @returns {Seat[]}
 */
export function withDistinctNames(seats) {
  const sound = (/** @type {Seat} */ seat) => nameOf(seat).toLocaleLowerCase();
  return seats.map((seat, at) => {
    const namesakes = seats.filter((other) => other !== seat && sound(other) === sound(seat));
    if (!namesakes.length) return seat;
    const looksAlike = !seat.name || namesakes.some((other) => other.picture === seat.picture);
    const mark = looksAlike ? at + 1 : say(`picture.${seat.picture}`);
    return { ...seat, name: `${nameOf(seat)} (${mark})` };
  });
}

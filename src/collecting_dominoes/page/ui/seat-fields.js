// The controls for who sits in a seat and how a table plays.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { closeDialog, redraw, showDialog } from "../core/render.js";
import { dialogFrame } from "./dialog.js";
import { choice, menu, textField, toggle } from "./fields.js";
import { nameOf, picture, withDistinctNames } from "./player.js";

/** @import { Options, Picture, Seat } from "../types.d.ts" */

const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10, 12];
const ROBOT = "robot";

/**
 * A seat with a picture that none of the others has.
 * @param {Pick<Seat, "picture">[]} others
 * @param {string | null} [bot]
 * @returns {Seat}
 */
export function newSeat(others, bot = null) {
  const isOwn = bot !== null && about.own_bots.includes(bot);
  /** @type {Picture[]} */
  const pictures = isOwn ? [ROBOT, ...about.pictures] : about.pictures;
  const free = pictures.find((each) => others.every((seat) => seat.picture !== each));
  return { name: isOwn ? bot : "", picture: free ?? about.pictures[0], bot, auto_group: false };
}

/**
 * A user's own bot brings its name and its picture to a seat, and takes them away again.
 * @param {Seat} seat changed in place
 * @param {Seat[]} everyone
 * @param {string | null} bot
 */
export function setBot(seat, everyone, bot) {
  const others = everyone.filter((other) => other !== seat);
  const fresh = newSeat(others, bot);
  if (fresh.name || seat.name === seat.bot) seat.name = fresh.name;
  if (fresh.picture === ROBOT || seat.picture === ROBOT) seat.picture = fresh.picture;
  seat.bot = bot;
}

/**
 * @param {Pick<Seat, "picture">} seat changed in place
 * @param {Pick<Seat, "picture">[]} everyone
 * @param {() => void} [afterwards]
 */
export function pictureGrid(seat, everyone, afterwards = redraw) {
  const pick = (/** @type {Picture} */ chosen) => {
    seat.picture = chosen;
    afterwards();
  };
  const taken = everyone.map((other) => other.picture).filter((each) => each !== seat.picture);
  const buttons = about.pictures.map((each) =>
    h(
      "button.picture-button",
      {
        type: "button",
        "aria-label": say(`picture.${each}`),
        "aria-pressed": each === seat.picture,
        disabled: taken.includes(each),
        onclick: () => pick(each),
      },
      picture({ picture: each }),
    ),
  );
  return h("div.picture-grid", { role: "group", "aria-label": say("setup.picture") }, buttons);
}

/**
 * Its picture, which opens the others, and its name.
 * @param {Seat} seat changed in place
 * @param {Seat[]} everyone
 */
export function seatIdentity(seat, everyone) {
  const onclick = () =>
    showDialog(() => dialogFrame(say("setup.picture"), pictureGrid(seat, everyone, closeDialog)));
  const label = say("setup.change_picture", { name: nameOf(seat) });
  return [
    h("button.picture-button", { type: "button", "aria-label": label, onclick }, picture(seat)),
    nameField(seat),
  ];
}

/** @param {Pick<Seat, "name" | "picture">} seat changed in place */
export const nameField = (seat) =>
  textField(say("setup.name"), seat.name, (name) => Object.assign(seat, { name }), {
    maxlength: about.limits.name,
    placeholder: say(`picture.${seat.picture}`),
  });

/** @returns {[string, string][]} */
export const botOptions = () =>
  about.bots.map((bot) => [bot, about.own_bots.includes(bot) ? bot : say(`bot.${bot}`)]);

/** @param {Seat} seat changed in place */
export const autoGroupToggle = (seat) =>
  toggle(say("setup.auto_group"), seat.auto_group, (on) => Object.assign(seat, { auto_group: on }));

/**
 * @param {Seat[]} seats
 * @param {Options} options
 * @param {(changes: Partial<Options>) => unknown} change
 */
export const optionFields = (seats, options, change) => [
  choice(
    say("setup.first"),
    withDistinctNames(seats).map((seat, at) => [
      at,
      [picture(seat), h("span.name", {}, nameOf(seat))],
    ]),
    options.first,
    (first) => change({ first }),
  ),
  menu(
    say("setup.rounds"),
    [...new Set([...ROUNDS, options.rounds])].map((count) => [count, say("rounds", { count })]),
    options.rounds,
    (rounds) => change({ rounds: Number(rounds) }),
  ),
  toggle(say("setup.open_hands"), options.open_hands, (on) => change({ open_hands: on })),
  toggle(say("setup.hints"), options.hints, (on) => change({ hints: on })),
];

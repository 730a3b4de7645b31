// The lobby: people arrive, the host fills the table, and the game begins.

import { about } from "../core/about.js";
import { ask, isRefusal, Refusal } from "../core/api.js";
import { h } from "../core/dom.js";
import { knows, say } from "../core/messages.js";
import { closeDialog, go, showDialog } from "../core/render.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { nameOf, picture } from "../ui/player.js";
import { botOptions, newSeat, optionFields } from "../ui/seat-fields.js";
import { invitation } from "./invitation.js";
import { newcomerForm, sitDown } from "./newcomer.js";

/** @import { GameSession } from "../session/game-session.js" */
/** @import { Options, Seat, View } from "../types.d.ts" */

/**
 * @param {GameSession} session
 * @param {View} view
 */
export function lobbyStep(session, view) {
  const { seats, host, code } = view;
  const renew = () => session.requests.send("POST", "/invitations", {});
  const hasRoom = seats.length < Math.max(...about.limits.players);
  const addHere = () => addPerson(session, view);
  const addBot = () => addComputer(session, view);
  return h(
    "div.lobby",
    { class: !host && view.held.length > 0 && "joined" },
    h(
      "div.card",
      {},
      code ? invitation(code) : host && button("restart", say("invite.renew"), renew),
    ),
    h(
      "div.stack",
      {},
      h(
        "ul.lobby-seats",
        { "aria-label": say("players"), "aria-live": "polite" },
        seats.map((seat, at) => seatEntry(view, seat, at)),
      ),
      hasRoom &&
        h(
          "div.row.even",
          {},
          (host || view.held.length > 0) &&
            button("plus", say("lobby.add_here"), addHere, { look: "quiet" }),
          host && button("computer", say("lobby.add_computer"), addBot, { look: "quiet" }),
        ),
      host ? hostControls(session, view) : guestControls(session, view),
    ),
  );
}

/**
 * @param {GameSession} session
 * @param {View} view
 */
function guestControls(session, { seats, held, host_away }) {
  if (!host_away || !held.length) return h("h2.how", {}, say("lobby.waiting"));
  return [h("h2.how", { role: "alert" }, say("lobby.host_away")), beginning(session, seats)];
}

/**
 * @param {GameSession} session
 * @param {Seat[]} seats
 */
const beginning = (session, seats) =>
  about.limits.players.includes(seats.length)
    ? button("play", say("play"), () => session.dealNextRound(), { look: "big gold wide" })
    : h("h2.how", {}, say("lobby.needs_more"));

/**
 * @param {GameSession} session
 * @param {View} view
 */
function hostControls(session, { seats, options }) {
  const change = (/** @type {Partial<Options>} */ changes) =>
    attempt(() => session.link.send("PUT", "/options", Object.assign(options, changes)));
  return [
    beginning(session, seats),
    seats.length > 0 && h("div.card.stack", {}, optionFields(seats, options, change)),
  ];
}

/**
 * @param {View} view
 * @param {Seat} seat
 * @param {number} at
 */
function seatEntry(view, seat, at) {
  const { held, host } = view;
  const remove = () =>
    attempt(async () => {
      await unseat(view, seat);
      if (!host && held.length === 1) go("");
    });
  const where = held.includes(at) ? "lobby.here" : "lobby.elsewhere";
  return h(
    "li.lobby-seat",
    { key: `seat:${seat.picture}` },
    picture(seat),
    h(
      "div",
      {},
      h("p.name", {}, nameOf(seat)),
      h("p.soft", {}, say(seat.bot ? kindOf(seat.bot) : where)),
    ),
    (host || held.includes(at)) &&
      button("close", say("setup.remove", { name: nameOf(seat) }), remove, { look: "round quiet" }),
  );
}

/** @param {string} bot a user's own has no message, and may not be here any more */
const kindOf = (bot) => (knows(`bot.${bot}`) ? `bot.${bot}` : "own_bot");

/**
 * If the lobby has changed meanwhile, the seat is found again by its picture.
 * @param {View} view
 * @param {Seat} seat
 * @returns {Promise<void>}
 */
async function unseat({ id, seats, revision }, seat) {
  const at = seats.findIndex((other) => other.picture === seat.picture);
  try {
    if (at >= 0) await ask("DELETE", `games/${id}/seats/${at}?revision=${revision}`);
  } catch (error) {
    if (isRefusal(error, "stale_version")) return unseat(await ask("GET", `games/${id}`), seat);
    if (!isRefusal(error, "unreachable")) throw error;
    throw new Refusal(0, { code: "still_seated", params: { name: nameOf(seat) } });
  }
}

/**
 * @param {GameSession} session
 * @param {View} view
 */
function addPerson(session, { seats, held, host, code }) {
  const seat = newSeat(seats);
  /** @param {object} newcomer */
  const request = (newcomer) =>
    host
      ? session.link.send("POST", "/seats", newcomer)
      : ask("POST", "invitations/accept", { body: { code, seat: newcomer } });
  const isSeated = async () => (await session.link.send("GET", "")).held.length > held.length;
  const join = () =>
    attempt(async () => {
      await sitDown(seat, request, isSeated);
      closeDialog();
    });
  showDialog(() =>
    dialogFrame(say("setup.picture"), newcomerForm(seat, session.view?.seats ?? seats, join)),
  );
}

/**
 * @param {GameSession} session
 * @param {View} view
 */
function addComputer(session, { seats }) {
  const add = (/** @type {string} */ bot) => () => {
    closeDialog();
    return session.requests.send("POST", "/seats", newSeat(session.view?.seats ?? seats, bot));
  };
  const buttons = () => botOptions().map(([bot, word]) => button("computer", word, add(bot)));
  showDialog(() => dialogFrame(say("lobby.add_computer"), buttons()));
}

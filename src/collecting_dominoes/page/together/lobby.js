// The lobby: people arrive, the host fills the table, and the game begins.

import { about } from "../core/about.js";
import { ApiError, ask, isApiError } from "../core/client.js";
import { h } from "../core/dom.js";
import { hasMessage, say } from "../core/messages.js";
import { closeDialog, go, showDialog } from "../core/render.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { nameOf, picture } from "../ui/player.js";
import { botOptions, newSeat, optionFields } from "../ui/seat-fields.js";
import { invitation } from "./invitation.js";
import { seatForm, takeSeat } from "./take-seat.js";

/** @import { GameSession } from "../session/game-session.js" */
/** @import { NewSeat, Options, Seat, View } from "../types.d.ts" */

/**
 * @param {GameSession} session
 * @param {View} view
 */
export function lobbyStep(session, view) {
  const { seats, host, code } = view;
  const renew = () =>
    session.send(() =>
      ask("POST", "/api/games/{game_id}/invitations", { params: { game_id: view.id }, body: {} }),
    );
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
      startControls(session, view),
    ),
  );
}

/**
 * @param {GameSession} session
 * @param {View} view
 */
function startControls(session, { seats, options, held, host, host_away }) {
  if (!host && !(host_away && held.length)) return h("h2.how", {}, say("lobby.waiting"));
  /** @param {Partial<Options>} changes */
  function change(changes) {
    // Changed in place, so that the field does not jump back while the request is under way.
    const body = Object.assign(options, changes);
    attempt(() =>
      session.connection.send((as) => ask("PUT", "/api/games/{game_id}/options", { ...as, body })),
    );
  }
  return [
    !host && h("h2.how", { role: "alert" }, say("lobby.host_away")),
    about.limits.players.includes(seats.length)
      ? button("play", say("play"), () => session.nextRound(), { look: "big gold wide" })
      : h("h2.how", {}, say("lobby.needs_more")),
    host && seats.length > 0 && h("div.card.stack", {}, optionFields(seats, options, change)),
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
const kindOf = (bot) => (hasMessage(`bot.${bot}`) ? `bot.${bot}` : "own_bot");

/**
 * If the lobby has changed meanwhile, the seat is found again by its picture.
 * @param {View} view
 * @param {Seat} seat
 * @returns {Promise<void>}
 */
async function unseat({ id, seats, revision }, seat) {
  const at = seats.findIndex((other) => other.picture === seat.picture);
  if (at < 0) return;
  const params = { game_id: id, number: at };
  try {
    await ask("DELETE", "/api/games/{game_id}/seats/{number}", { params, query: { revision } });
  } catch (error) {
    if (isApiError(error, "stale_version")) {
      return unseat(await ask("GET", "/api/games/{game_id}", { params }), seat);
    }
    if (!isApiError(error, "unreachable")) throw error;
    throw new ApiError(0, { code: "still_seated", params: { name: nameOf(seat) } });
  }
}

/**
 * @param {GameSession} session
 * @param {NewSeat} body
 */
const addSeat = (session, body) =>
  session.connection.send((as) => ask("POST", "/api/games/{game_id}/seats", { ...as, body }));

/**
 * @param {GameSession} session
 * @param {View} view
 */
function addPerson(session, { seats, held, host, code }) {
  const seat = newSeat(seats);
  /** @type {(chosen: NewSeat) => Promise<unknown>} */
  const request = (chosen) =>
    host
      ? addSeat(session, chosen)
      : ask("POST", "/api/invitations/accept", { body: { code: code ?? "", seat: chosen } });
  const isSeated = async () => (await session.connection.fetchView()).held.length > held.length;
  const join = () =>
    attempt(async () => {
      await takeSeat(seat, request, isSeated);
      closeDialog();
    });
  showDialog(() =>
    dialogFrame(say("setup.picture"), seatForm(seat, session.latest?.seats ?? seats, join)),
  );
}

/**
 * @param {GameSession} session
 * @param {View} view
 */
function addComputer(session, { seats }) {
  const add = (/** @type {string} */ bot) => () => {
    closeDialog();
    const seat = newSeat(session.latest?.seats ?? seats, bot);
    return session.send(() => addSeat(session, seat));
  };
  const buttons = () => botOptions().map(([bot, word]) => button("computer", word, add(bot)));
  showDialog(() => dialogFrame(say("lobby.add_computer"), buttons()));
}

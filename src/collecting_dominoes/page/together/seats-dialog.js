// Seats and devices: stand in for someone, move a seat, or let watchers in and out. It shows the table's
// latest game, whichever game it was opened from.

import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { say } from "../core/messages.js";
import { redraw, showDialog } from "../core/render.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { nameOf, picture, withDistinctNames } from "../ui/player.js";
import { showInvitation } from "./invitation.js";
import { watchSeating } from "./seating.js";

/** @import { Seating, View } from "../types.d.ts" */

const STAND_IN = "medium";

/**
 * The host's button, which the players have while the host is away.
 * @param {View} view
 */
export function seatsButton({ id, phase, seats, held, lent, host, host_away }) {
  const hasGuests = seats.filter((seat) => !seat.bot).length + lent.length > held.length;
  return (
    (host || (host_away && held.length > 0)) &&
    (host || phase !== "lobby") &&
    (home.canInvite() || hasGuests) &&
    button("people", say("host"), () => showSeats(id, phase === "lobby"), { look: "round quiet" })
  );
}

/**
 * @param {string} id any game of the table
 * @param {boolean} [inLobby] where the seats have their own controls
 */
export function showSeats(id, inLobby = false) {
  /** @type {Seating | null} */
  let seating = null;
  const { refresh, stop } = watchSeating(id, (found) => {
    seating = { ...found, seats: inLobby ? [] : withDistinctNames(found.seats) };
    redraw();
  });
  showDialog(() => dialogFrame(say("host"), seating && controls(seating, refresh)), stop);
}

/**
 * @param {Seating} seating
 * @param {() => Promise<void>} refresh
 */
function controls(seating, refresh) {
  const { id, host, code, away, movable } = seating;
  const addWatcher = () => showInvitation(say("host.watcher"), seating);
  const bigScreen = { look: "quiet", props: { target: "_blank" } };
  return [
    !host && away.length > 0 && !movable.length && h("p.soft", {}, say("host.move_later")),
    seating.seats.map((_, at) => seatControls(seating, at, refresh)),
    host && newcomerControls(seating, refresh),
    home.canInvite() &&
      (host || code) &&
      button("plus", say("host.watcher"), addWatcher, { look: "quiet" }),
    button("eye", say("host.big_screen"), `#/game/${id}/watch`, bigScreen),
  ];
}

/**
 * @param {Seating} seating
 * @param {() => Promise<void>} refresh
 */
function newcomerControls({ id: game_id, watchers, code }, refresh) {
  const close = () =>
    attempt(() =>
      ask("DELETE", "/api/games/{game_id}/invitations", { params: { game_id } }).then(refresh),
    );
  const rows = watchers.map(({ key, here }, at) => {
    const name = say("host.watcher_number", { number: at + 1 });
    const remove = () =>
      attempt(() =>
        ask("DELETE", "/api/games/{game_id}/watchers/{key}", { params: { game_id, key } }).then(
          refresh,
        ),
      );
    return h(
      "div.row",
      { key },
      h("h3", {}, name),
      h("p.soft", {}, say(here ? "host.here" : "host.away")),
      button("close", say("setup.remove", { name }), remove, { look: "round quiet" }),
    );
  });
  return [
    rows,
    code
      ? button("close", say("host.close"), close, { look: "quiet" })
      : home.canInvite() && h("p.soft", {}, say("host.closed")),
  ];
}

/**
 * @param {Seating} seating
 * @param {number} at
 * @param {() => Promise<void>} refresh
 */
function seatControls(seating, at, refresh) {
  const { id, host, here, away, movable } = seating;
  const [seat, lent] = [seating.seats[at], seating.lent.includes(at)];
  if (seat.bot && !lent) return null;
  const params = { game_id: id, number: at };
  const body = { bot: lent ? null : STAND_IN };
  const lend = () =>
    attempt(async () => {
      if (host) await ask("PUT", "/api/games/{game_id}/seats/{number}/player", { params, body });
      else await ask("PUT", "/api/games/{game_id}/seats/{number}/stand-in", { params });
      await refresh();
    });
  const move = () => showInvitation(say("host.move_title", { name: nameOf(seat) }), seating, at);
  return h(
    "div.stack.hosted-seat",
    { role: "group", "aria-label": nameOf(seat) },
    h(
      "div.row",
      { "aria-live": "polite" },
      picture(seat),
      h("h3.name", {}, nameOf(seat)),
      h("p", { class: here[at] ? "soft" : "away-sign" }, say(here[at] ? "host.here" : "host.away")),
      lent && h("p.soft", {}, say("host.lent")),
    ),
    h(
      "div.row.even",
      {},
      (host || (away.includes(at) && !lent)) &&
        button("computer", say(lent ? "host.give_back" : "host.lend"), lend, { look: "quiet" }),
      home.canInvite() &&
        movable.includes(at) &&
        button("phone", say("host.move"), move, { look: "quiet" }),
    ),
  );
}

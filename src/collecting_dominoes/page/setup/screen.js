// Setting up a game: two to four seats, each a person or a computer.

import { about } from "../core/about.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { stored } from "../core/storage.js";
import { frame } from "../frame/bar.js";
import { player, players, seatOf } from "../players/store.js";
import { whyOneDevice } from "../together/one-device.js";
import { beginGame } from "../ui/begin-game.js";
import { button } from "../ui/button.js";
import { menu } from "../ui/fields.js";
import { nameOf } from "../ui/player.js";
import * as form from "../ui/seat-fields.js";

/** @import { Seat } from "../types.d.ts" */

/**
 * One of this device's players who has no seat yet, or else a new person.
 * @param {Seat[]} seats
 */
function nextSeat(seats) {
  const unseated = players().find((each) => seats.every((seat) => seat.picture !== each.picture));
  return unseated?.has_picked ? seatOf(unseated) : form.newSeat(seats);
}

export function setupScreen() {
  const firstSeat = seatOf(player());
  const {
    seats = [firstSeat, nextSeat([firstSeat])],
    options = { first: 0, rounds: 1, open_hands: false, hints: true },
  } = stored.setup.read();
  // A bot that was offered last time may not be here today.
  for (const seat of seats) {
    if (seat.bot && !about.bots.includes(seat.bot)) form.setBot(seat, seats, about.bots[0]);
  }
  // The last seats are used again, but whoever is playing now has one of them.
  if (player().has_picked && seats.every((seat) => seat.picture !== firstSeat.picture)) {
    Object.assign(seats.find((seat) => !seat.bot) ?? seats[0], firstSeat);
  }

  /**
   * @param {"/api/games" | "/api/lobbies"} path
   * @param {import("../core/operations.d.ts").Body<"POST", "/api/games">} body
   */
  function create(path, body) {
    stored.setup.write({ seats, options });
    return beginGame(ask("POST", path, { body }));
  }

  const start = () => create("/api/games", { seats, ...options });

  function openLobby() {
    const host = seats.filter((seat) => !seat.bot).slice(0, 1);
    return create("/api/lobbies", { seats: host, ...options, first: 0 });
  }

  const otherDevices = () =>
    h(
      "section.devices",
      {},
      h("h2", {}, say("invite.own_devices")),
      home.canInvite()
        ? [
            button("phone", say("invite.open"), openLobby),
            button("forward", say("join.by_code"), "#/join", { look: "quiet" }),
            button("people", say("tables.for_a_class"), "#/tables", { look: "quiet" }),
          ]
        : whyOneDevice(),
    );

  function addSeat() {
    seats.push(nextSeat(seats));
    redraw();
  }

  /** @param {Seat} seat */
  function removeSeat(seat) {
    const first = seats[options.first];
    seats.splice(seats.indexOf(seat), 1);
    options.first = Math.max(seats.indexOf(first), 0);
    redraw();
  }

  /**
   * @param {Seat} seat
   * @param {number} at
   */
  function seatCard(seat, at) {
    const remove = say("setup.remove", { name: nameOf(seat) });
    return h(
      "div.card.seat-card",
      { role: "group", "aria-label": say("setup.seat", { number: at + 1 }) },
      form.seatIdentity(seat, seats),
      about.limits.players.includes(seats.length - 1) &&
        button("close", remove, () => removeSeat(seat), { look: "round quiet" }),
      menu(
        say("setup.played_by"),
        [["", say("setup.person")], ...form.botOptions()],
        seat.bot ?? "",
        (bot) => form.setBot(seat, seats, bot || null),
      ),
      !seat.bot && form.autoGroupToggle(seat),
    );
  }

  const draw = () =>
    frame(
      { name: "setup", title: say("start.together") },
      home.canInvite() && otherDevices(),
      h(
        "div.seat-cards",
        {},
        seats.map(seatCard),
        about.limits.players.includes(seats.length + 1) &&
          button("plus", say("setup.add"), addSeat, { look: "quiet add-seat" }),
      ),
      h(
        "div.card.stack",
        {},
        form.optionFields(seats, options, (changes) => Object.assign(options, changes)),
      ),
      !home.canInvite() && otherDevices(),
      h("div.sticky-foot", {}, button("play", say("play"), start, { look: "big gold wide" })),
    );

  return { draw };
}

// Seats and devices: stand in for someone, move a seat, or add a watcher. It shows the table's
// latest game, whichever game it was opened from.

import { ask } from "../core/api.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw, showDialog } from "../core/render.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { nameOf, picture, toldApart } from "../ui/player.js";
import { canInvite, showInvitation } from "./invitation.js";

/** @import { Seating, View } from "../types.d.ts" */

const STAND_IN = "medium";
const LOOK_AGAIN_MS = 1500;

/**
 * The host's button, which the players have while the host is away.
 * @param {View} view
 */
export function seatsButton({ id, phase, seats, held, lent, host, host_away }) {
  const hasGuests = seats.filter((seat) => !seat.bot).length + lent.length > held.length;
  return (
    (host || (host_away && held.length > 0)) &&
    phase !== "lobby" &&
    (canInvite() || hasGuests) &&
    button("people", say("host"), () => showHosting(id), { look: "round quiet" })
  );
}

/** @param {string} id any game of the table */
export function showHosting(id) {
  /** @type {Seating | null} */
  let seating = null;
  let asked = 0;
  let wasDrawn = false;

  async function look() {
    const turn = ++asked;
    const found = await ask("GET", `games/${id}/seats`, { priority: "low" });
    if (turn === asked) seating = { ...found, seats: toldApart(found.seats) };
    redraw();
  }

  // A dialog that has been closed, or replaced, is no longer drawn.
  function keepLooking() {
    wasDrawn = false;
    redraw();
    setTimeout(() => wasDrawn && look().then(keepLooking, keepLooking), LOOK_AGAIN_MS);
  }

  showDialog(() => {
    wasDrawn = true;
    return dialogFrame(say("host"), seating && controls(seating, look));
  });
  attempt(look).then(keepLooking);
}

/**
 * @param {Seating} seating
 * @param {() => Promise<void>} lookAgain
 */
function controls(seating, lookAgain) {
  const { id, host, code, away, movable } = seating;
  const addWatcher = () => showInvitation(say("host.watcher"), seating);
  const bigScreen = { look: "quiet", props: { target: "_blank" } };
  return [
    !host && away.length > 0 && !movable.length && h("p.soft", {}, say("host.move_later")),
    seating.seats.map((_, at) => seatControls(seating, at, lookAgain)),
    canInvite() &&
      (host || code) &&
      button("plus", say("host.watcher"), addWatcher, { look: "quiet" }),
    button("eye", say("host.big_screen"), `#/game/${id}/watch`, bigScreen),
  ];
}

/**
 * @param {Seating} seating
 * @param {number} at
 * @param {() => Promise<void>} lookAgain
 */
function seatControls(seating, at, lookAgain) {
  const { id, host, here, away, movable } = seating;
  const [seat, lent] = [seating.seats[at], seating.lent.includes(at)];
  if (seat.bot && !lent) return null;
  const path = `games/${id}/seats/${at}`;
  const body = { bot: lent ? null : STAND_IN };
  const lend = () =>
    attempt(async () => {
      await (host ? ask("PUT", `${path}/player`, { body }) : ask("PUT", `${path}/stand-in`));
      await lookAgain();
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
      canInvite() &&
        movable.includes(at) &&
        button("phone", say("host.move"), move, { look: "quiet" }),
    ),
  );
}

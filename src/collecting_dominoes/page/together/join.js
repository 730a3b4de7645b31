// Coming to a table by its code.

import { ask } from "../core/api.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { player, seatOf } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { attempt, load } from "../ui/error-notice.js";
import { form, textField } from "../ui/fields.js";
import { nameOf, picture, toldApart } from "../ui/player.js";
import { newSeat } from "../ui/seat-fields.js";
import { newcomerForm, sitDown } from "./newcomer.js";

/** @import { Offer, Seat } from "../types.d.ts" */

/** @param {string} [code] */
export function joinScreen(code = "") {
  /** @type {Offer | null} */
  let found = null;
  const seat = seatOf(player());

  // In place of this screen, so that Back does not offer to join a second time.
  const enter = (/** @type {string} */ id) => location.replace(`#/game/${id}`);

  /** Whether this device turned out to be seated already. */
  async function look() {
    /** @type {Offer} */
    const table = await ask("POST", "invitations/look", { body: { code } });
    if (table.id && table.seat === null) {
      enter(table.id);
      return true;
    }
    found = table;
    if (table.seats.some((other) => other.picture === seat.picture)) {
      seat.picture = newSeat(table.seats).picture;
    }
    return false;
  }

  /** @param {object | null} newcomer */
  const request = (newcomer) =>
    ask("POST", "invitations/accept", { body: { code, seat: newcomer } });

  /** @param {Seat | null} newcomer */
  function accept(newcomer) {
    return attempt(async () => {
      try {
        const admitted = await (newcomer ? sitDown(newcomer, request, look) : request(null));
        if (admitted) enter(admitted.id);
      } catch (error) {
        if (!(await look())) throw error;
      }
    });
  }

  function codeForm() {
    const type = (/** @type {string} */ text) => {
      code = text;
    };
    const props = { class: "code", autocapitalize: "characters", spellcheck: "false" };
    return form(
      "card.stack",
      () => attempt(look),
      textField(say("join.code"), code, type, { ...props, "data-focus": "next" }),
      button("forward", say("join.find"), () => attempt(look), { look: "big gold wide" }),
    );
  }

  /** @param {Offer} table */
  function offer({ seat: moved, seats, has_room }) {
    if (moved !== null) {
      const word = say("cover.lift", { name: nameOf(toldApart(seats)[moved]) });
      return h(
        "div.interlude",
        {},
        h("div.portrait", {}, picture(seats[moved])),
        button("done", word, () => accept(null), MAIN),
      );
    }
    return [
      h("h2", {}, say(has_room ? "setup.picture" : "join.no_room")),
      has_room &&
        h(
          "div.card",
          {},
          newcomerForm(seat, seats, () => accept(seat)),
        ),
      button("eye", say("join.watch"), () => accept(null), { look: has_room ? "quiet" : "gold" }),
    ];
  }

  if (code) load(look);
  const draw = () =>
    frame(
      { name: "listing narrow", title: say("join.by_code") },
      found ? offer(found) : codeForm(),
    );
  return { draw };
}

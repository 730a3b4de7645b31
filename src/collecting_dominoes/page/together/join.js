// Coming to a table by its code.

import { animal } from "../art/animal.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { player, seatOf } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { attempt, load } from "../ui/error-notice.js";
import { form, textField } from "../ui/fields.js";
import { nameOf, withDistinctNames } from "../ui/player.js";
import { newSeat } from "../ui/seat-fields.js";
import { seatForm, takeSeat } from "./take-seat.js";

/** @import { NewSeat, Offer, Seat } from "../types.d.ts" */

/** @param {string} [code] */
export function joinScreen(code = "") {
  /** @type {Offer | null} */
  let found = null;
  const seat = seatOf(player());

  // In place of this screen, so that Back does not offer to join a second time.
  const enter = (/** @type {string} */ id) => location.replace(`#/game/${id}`);

  /** Whether this device turned out to be seated already. */
  async function look() {
    const offer = await ask("POST", "/api/invitations/look", { body: { code } });
    if (offer.id && offer.seat === null) {
      enter(offer.id);
      return true;
    }
    found = offer;
    if (offer.seats.some((other) => other.picture === seat.picture)) {
      seat.picture = newSeat(offer.seats).picture;
    }
    return false;
  }

  /** @param {NewSeat | null} chosen */
  const request = (chosen) =>
    ask("POST", "/api/invitations/accept", { body: { code, seat: chosen } });

  /** @param {Seat | null} chosen */
  function accept(chosen) {
    return attempt(async () => {
      try {
        const admitted = await (chosen ? takeSeat(chosen, request, look) : request(null));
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
    const props = {
      class: ["code", code.length > 6 && "long"],
      autocapitalize: "characters",
      spellcheck: "false",
    };
    return form(
      "card.stack",
      () => attempt(look),
      textField(say("join.code"), code, type, { ...props, "data-focus": "next" }),
      button("forward", say("join.find"), () => attempt(look), { look: "big gold wide" }),
    );
  }

  /** @param {Offer} offer */
  function choices({ seat: moved, seats, has_room }) {
    if (moved !== null) {
      const word = say("cover.lift", { name: nameOf(withDistinctNames(seats)[moved]) });
      return h(
        "div.interlude",
        {},
        h("div.next-player", {}, animal(seats[moved], "waving")),
        button("done", word, () => accept(null), MAIN),
      );
    }
    return [
      h("h2", {}, say(has_room ? "setup.picture" : "join.no_room")),
      has_room &&
        h(
          "div.card",
          {},
          seatForm(seat, seats, () => accept(seat)),
        ),
      button("eye", say("join.watch"), () => accept(null), { look: has_room ? "quiet" : "gold" }),
    ];
  }

  if (code) load(look);
  const draw = () =>
    frame(
      { name: "listing narrow", title: say("join.by_code") },
      found ? choices(found) : codeForm(),
    );
  return { draw };
}

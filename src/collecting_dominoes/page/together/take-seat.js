// Taking a seat in a lobby, with a picture and a name.

import { isApiError } from "../core/client.js";
import { say } from "../core/messages.js";
import { button } from "../ui/button.js";
import { form } from "../ui/fields.js";
import { autoGroupToggle, nameField, pictureGrid } from "../ui/seat-fields.js";

/** @import { NewSeat, Seat } from "../types.d.ts" */

/**
 * @param {Seat} seat changed in place
 * @param {Seat[]} seated
 * @param {() => unknown} join
 */
export function seatForm(seat, seated, join) {
  return form(
    "stack",
    join,
    pictureGrid(seat, seated),
    nameField(seat),
    autoGroupToggle(seat),
    button("done", say("join"), join, { look: "big gold wide" }),
  );
}

/**
 * Two may choose one picture at the same moment. The second is given one that is free.
 * @template T
 * @param {Seat} seat
 * @param {(seat: NewSeat) => Promise<T>} request
 * @param {() => unknown} isSeated whether it was their own first try, whose answer was lost
 */
export async function takeSeat(seat, request, isSeated) {
  try {
    return await request(seat);
  } catch (error) {
    if (!isApiError(error, "picture_taken")) throw error;
    return (await isSeated()) ? null : request({ ...seat, picture: null });
  }
}

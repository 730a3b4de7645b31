// Someone who sits down in a lobby, with a picture and a name.

import { isRefusal } from "../core/api.js";
import { say } from "../core/messages.js";
import { button } from "../ui/button.js";
import { form } from "../ui/fields.js";
import { autoGroupToggle, nameField, pictureGrid } from "../ui/seat-fields.js";

/** @import { Seat } from "../types.d.ts" */

/**
 * @param {Seat} seat changed in place
 * @param {Seat[]} seated
 * @param {() => unknown} join
 */
export function newcomerForm(seat, seated, join) {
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
 * @param {(seat: object) => Promise<T>} ask
 * @param {() => unknown} isSeated whether it was their own first try, whose answer was lost
 */
export async function sitDown(seat, ask, isSeated) {
  try {
    return await ask(seat);
  } catch (error) {
    if (!isRefusal(error, "picture_taken")) throw error;
    return (await isSeated()) ? null : ask({ ...seat, picture: null });
  }
}

// The last step of grouping a hand.

import { say } from "../../core/messages.js";
import { button } from "../button.js";
import { confirmFirst } from "../dialog.js";

/** @import { Hand, HandLanes } from "./hand-lanes.js" */

/**
 * It turns gold once no unmatched tile could still join a group.
 * @param {Pick<Hand, "couldJoin">} hand
 * @param {() => unknown} finish
 * @param {boolean} [off]
 */
export function doneButton({ couldJoin }, finish, off) {
  const look = couldJoin === 0 ? "big gold" : "big quiet";
  return button("done", say("done"), finish, { look, off, props: { "data-done": true } });
}

/**
 * Finish, but ask first if unmatched tiles could still go in a group.
 * @param {HandLanes} lanes
 * @param {() => number | null | undefined} couldJoin how many could, once the lanes are scored
 * @param {() => unknown} finish
 */
export async function confirmDone(lanes, couldJoin, finish) {
  await lanes.settled();
  const count = couldJoin();
  return count ? askIfDone(say("group.could_join", { count }), finish) : finish();
}

/**
 * @param {string} text why it may not be
 * @param {() => unknown} finish
 */
export function askIfDone(text, finish) {
  const question = { title: say("group.sure"), text, no: say("group.look_again") };
  confirmFirst({ ...question, yes: ["done", say("done")] }, finish);
}

// How each animal takes what happens. It is given only what everyone at the table can see.

/** @import { Mood } from "../art/animal.js" */
/** @import { View } from "../types.d.ts" */

/** @type {Record<string, Mood>} */
const AFTER_OWN_MOVE = { draw: "reaching", take: "reaching", keep: "pleased", dead: "surprised" };

/**
 * @param {Pick<View, "phase" | "events" | "to_move" | "discards" | "done">} table
 * @param {number} seat
 * @returns {Mood}
 */
export function moodOf({ phase, events, to_move, discards, done }, seat) {
  if (phase !== "play") return done[seat] ? "pleased" : "thinking";
  const last = events.at(-1);
  if (last?.seat === seat && last.kind in AFTER_OWN_MOVE) return AFTER_OWN_MOVE[last.kind];
  const isTheirs = events.some(
    (e) => e.kind === "discard" && e.seat === seat && e.tile === last?.tile,
  );
  if (last?.kind === "take" && isTheirs) return "surprised";
  if (seat !== to_move) return "idle";
  // Any discard is eyed, whether or not it suits the hand.
  return discards.some((discard) => discard.seat !== seat) ? "eyeing" : "thinking";
}

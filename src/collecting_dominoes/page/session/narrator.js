// Puts the game into words and sounds: what happened, and what to do now.

import { sing } from "../art/animal.js";
import { announce, tell } from "../core/announce.js";
import { say } from "../core/messages.js";
import { play } from "../core/sound.js";
import { isYou, nameOf, sayOf } from "../ui/player.js";
import { tileName } from "../ui/tile.js";

/** @import { TableEvent, View } from "../types.d.ts" */

/**
 * @param {View} view
 * @param {TableEvent} event
 */
export const describe = (view, { kind, seat, tile }) =>
  sayOf(view, seat, `event.${kind}`, { tile: tile ? tileName(tile) : "" });

/**
 * The line above the table.
 * @param {View} view
 */
export function promptFor(view) {
  const { legal_actions: actions, to_move: seat, events } = view;
  const last = events.at(-1);
  if (view.drawn) return say("prompt.keep");
  if (seat !== null && actions.length) {
    return sayOf(view, seat, actions.length > 1 ? "prompt.take" : "prompt.draw");
  }
  if (!last) return seat === null ? "" : sayOf(view, seat, "prompt.starts");
  const next = seat === null || last.kind === "draw" || isYou(view, seat) ? null : view.seats[seat];
  const waiting = next && !next.bot ? ` ${say("prompt.turn", { name: nameOf(next) })}` : "";
  return describe(view, last) + waiting;
}

export class Narrator {
  #lastPrompt = "";

  /**
   * @param {View} view
   * @param {TableEvent} event
   */
  report(view, event) {
    const seat = view.seats[event.seat];
    if (seat.bot && event.kind === "take") sing(seat, "pleased");
    else if (event.kind === "dead") sing(seat, "surprised");
    else play(event.kind);
    const seesTile = event.kind === "draw" && event.seat === view.seat && view.drawn;
    if (!seesTile) announce(describe(view, event));
  }

  /**
   * @param {View} view
   * @param {number | null} coveredFor
   */
  prompt(view, coveredFor) {
    const text = spokenPrompt(view, coveredFor);
    if (text && text !== this.#lastPrompt) {
      if (!view.lesson) tell(text);
      if (view.legal_actions.includes("draw") && isYou(view, view.to_move)) play("turn");
    }
    this.#lastPrompt = text;
  }
}

/**
 * @param {View} view
 * @param {number | null} [coveredFor]
 */
export function spokenPrompt(view, coveredFor = null) {
  if (coveredFor !== null) return say("cover.pass", { name: nameOf(view.seats[coveredFor]) });
  if (view.drawn) return say("prompt.drew", { tile: tileName(view.drawn) });
  if (view.legal_actions.length) return promptFor(view);
  const mustGroup = view.phase === "grouping" && view.seat !== null && !view.done[view.seat];
  return mustGroup ? say("group.how") : "";
}

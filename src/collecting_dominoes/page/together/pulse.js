// Tells the table that this device is still there. A dead phone's stream can seem open for minutes.

import { ask } from "../core/api.js";
import { home } from "../core/home.js";

/** @import { GameSession } from "../session/game-session.js" */

/** A device is away after thirty seconds of silence, so one pulse can be lost. */
const PULSE_MS = { first: 1000, later: 10_000 };

/**
 * @param {GameSession} session
 * @returns {() => void} stops it
 */
export function keepPulse(session) {
  function pulse() {
    timer = setTimeout(pulse, session.view ? PULSE_MS.later : PULSE_MS.first);
    if (document.hidden || !session.view || session.isOnlooker || session.link.refusal) return;
    ask("PUT", `${session.link.path}/presence`, { priority: "low" }).catch(() => {});
  }
  let timer = home.isShared ? setTimeout(pulse, PULSE_MS.first) : 0;
  return () => clearTimeout(timer);
}

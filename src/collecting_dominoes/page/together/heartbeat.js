// Tells the game that this device is still there. A dead phone's stream can seem open for minutes.

import { home } from "../core/home.js";

/** @import { GameSession } from "../session/game-session.js" */

/** A device is away after thirty seconds of silence, so one heartbeat can be lost. */
const HEARTBEAT_MS = { first: 1000, later: 10_000 };

/**
 * @param {GameSession} session
 * @returns {() => void} stops them
 */
export function sendHeartbeats(session) {
  function beat() {
    const { latest, isWatcher, connection } = session;
    timer = setTimeout(beat, latest ? HEARTBEAT_MS.later : HEARTBEAT_MS.first);
    if (latest && !document.hidden && !isWatcher && !connection.refusal)
      home.sendHeartbeat(latest.id);
  }
  let timer = setTimeout(beat, HEARTBEAT_MS.first);
  return () => clearTimeout(timer);
}

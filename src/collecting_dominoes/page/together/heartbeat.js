// Tells the server that this device is still there. A dead phone's stream can seem open for minutes.

import { ask } from "../core/api.js";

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
    if (document.hidden || !latest || isWatcher || connection.refusal) return;
    const path = { game_id: latest.id };
    ask("PUT", "/api/games/{game_id}/presence", { path, priority: "low" }).catch(() => {});
  }
  let timer = setTimeout(beat, HEARTBEAT_MS.first);
  return () => clearTimeout(timer);
}

// What a player asks of the game.

import { ask } from "../core/client.js";
import { go } from "../core/render.js";

/** @import { WrittenLanes } from "../types.d.ts" */
/** @import { Connection } from "./connection.js" */
/** @import { GameSession } from "./game-session.js" */

/**
 * @param {GameSession} session
 * @param {string} action one of the view's legal actions
 */
export function act(session, action) {
  if (!session.latest) return;
  const body = { version: session.latest.version, action };
  return session.send(() =>
    session.connection.send((as) => ask("POST", "/api/games/{game_id}/actions", { ...as, body })),
  );
}

/**
 * @param {Connection} connection
 * @param {number | null} seat
 * @param {{ groups: WrittenLanes, round: number, done: boolean }} body
 */
export const saveGrouping = (connection, seat, body) =>
  connection.send((as) => ask("PUT", "/api/games/{game_id}/grouping", { ...as, body }), seat);

/** @param {GameSession} session */
export function finishGrouping(session) {
  const { connection, latest, lanes } = session;
  if (!latest || !lanes) return;
  const body = { groups: lanes.laid, round: latest.round, done: true };
  return session.send(() => saveGrouping(connection, connection.seat, body));
}

/**
 * @param {GameSession} session
 * @param {number} seat
 */
export const groupAgain = (session, seat) =>
  session.send(async () => {
    const { trays, round } = await session.connection.fetchView(seat);
    await saveGrouping(session.connection, seat, { groups: trays, round, done: false });
  });

/** @param {GameSession} session */
export const playAgain = (session) =>
  session.send(async () => {
    const params = { game_id: session.connection.id };
    go(`game/${(await ask("POST", "/api/games/{game_id}/rematch", { params })).id}`);
  });

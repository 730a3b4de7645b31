// Asks again and again who is at a table, while a dialog shows it.

import { ask } from "../core/client.js";
import { attempt } from "../ui/error-notice.js";

const REFRESH_MS = 1500;

/**
 * @param {string} id any game of the table
 * @param {(seating: import("../types.d.ts").Seating) => void} onSeating
 */
export function watchSeating(id, onSeating) {
  let [asked, isWanted] = [0, true];

  async function refresh() {
    const turn = ++asked;
    const found = await ask("GET", "/api/games/{game_id}/seats", {
      params: { game_id: id },
      priority: "low",
    });
    if (turn === asked && isWanted) onSeating(found);
  }

  const poll = () => setTimeout(() => isWanted && refresh().then(poll, poll), REFRESH_MS);
  attempt(refresh).then(poll);
  return {
    refresh,
    stop() {
      isWanted = false;
    },
  };
}

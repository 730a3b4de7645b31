// Says in the tab's title, and with a sound, that others are waiting for this device.

import { ask } from "../core/client.js";
import { say } from "../core/messages.js";
import { play } from "../core/sound.js";

/** A hidden tab follows no stream, so it asks. Browsers may slow this to once a minute. */
const ASK_MS = 5000;

/**
 * @param {import("../session/game-session.js").GameSession} session
 * @returns {() => void} stops it
 */
export function alertOnTurn(session) {
  let isAlerting = false;

  /** @param {boolean} isAwaited */
  function show(isAwaited) {
    if (isAwaited && !isAlerting) play("your_turn");
    isAlerting = isAwaited;
    document.title = isAwaited ? say("title.your_turn", { title: say("title") }) : say("title");
  }

  async function check() {
    const view = session.latest;
    const hasOthers =
      view?.held.length && view.seats.some((seat, at) => !seat.bot && !view.held.includes(at));
    if (!document.hidden || !hasOthers) return show(false);
    const params = { game_id: view.id };
    const isAwaited = await ask("GET", "/api/games/{game_id}/awaited", {
      params,
      priority: "low",
    }).catch(() => false);
    show(isAwaited && document.hidden && !!session.latest);
  }

  const timer = setInterval(check, ASK_MS);
  document.addEventListener("visibilitychange", check);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", check);
    show(false);
  };
}

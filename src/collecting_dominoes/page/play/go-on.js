// The button that leads on from a result, and the notice that others have gone on already.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { playAgain } from "../session/actions.js";
import { button, MAIN } from "../ui/button.js";

/** @import { View } from "../types.d.ts" */
/** @import { GameSession } from "../session/game-session.js" */
/** @import { Scoring } from "./scoring.js" */

/** How long a watcher's screen keeps a counted result, once the others have gone on. */
export const STAY_MS = 8000;

/** @param {View} view */
export const goneOnText = (view) =>
  say(view.phase === "finished" ? "next.game_begun" : "next.round_begun");

/**
 * @param {GameSession} session
 * @param {View} view
 * @param {Scoring} scoring
 */
export function goOn(session, view, scoring) {
  const isAwaited = view.held.some((seat) => seat === session.latest?.to_move);
  const notice = h(
    "div.gone-on",
    {},
    h("p", {}, goneOnText(view), isAwaited && ` ${say("next.your_turn")}`),
    session.isWatcher && [
      h("div.time-left", {
        class: !!scoring.goOnTimer && "running",
        style: { "--stay": `${STAY_MS}ms` },
      }),
      h(
        "div.row",
        {},
        button("eye", say("next.watch"), () => session.catchUp(), { look: "quiet" }),
        button("pause", say("next.stay"), () => scoring.stay(), {
          look: "quiet",
          off: scoring.stays,
        }),
      ),
    ],
  );
  return [!session.isWatcher && mainButton(session, view), session.isBehind && notice];
}

/**
 * @param {GameSession} session
 * @param {View} view
 */
function mainButton(session, { held, host, phase }) {
  const look = { ...MAIN, off: session.busy };
  if (!held.length && session.isBehind) {
    return button("eye", say("next.watch"), () => session.catchUp(), look);
  }
  if (!held.length && !host) return null;
  return phase === "finished"
    ? button("restart", say("play_again"), () => playAgain(session), look)
    : button("forward", say("next_round"), () => session.nextRound(), look);
}

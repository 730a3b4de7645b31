// A game's screen. `update` follows the session and starts what a change calls for; `draw` only draws.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { Overlay } from "../core/overlay.js";
import { redraw } from "../core/render.js";
import { stayAwake } from "../core/wake-lock.js";
import { frame } from "../frame/bar.js";
import { landOfGame } from "../journey/lands.js";
import { collectStars } from "../journey/match.js";
import { skipLesson } from "../learn/lesson.js";
import { GameSession } from "../session/game-session.js";
import { absenceNotice } from "../together/absence.js";
import { sendHeartbeats } from "../together/heartbeat.js";
import { lobbyStep } from "../together/lobby.js";
import { seatsButton } from "../together/seats-dialog.js";
import { alertOnTurn } from "../together/turn-alert.js";
import { button } from "../ui/button.js";
import { loadQrCode } from "../ui/links.js";
import { cover } from "./cover.js";
import { groupingStep } from "./grouping.js";
import { Guidance } from "./guidance.js";
import { OwnCount } from "./own-count.js";
import { scoreStep } from "./score.js";
import { Scoring } from "./scoring.js";
import { roundName, totalsButton } from "./totals.js";
import { playStep, wideScreen } from "./turn.js";

/** @import { View } from "../types.d.ts" */

/** @param {string} id */
export function gameScreen(id) {
  const session = new GameSession(id, update);
  const guidance = new Guidance(session);
  /** On a small screen, the board takes the table's place while the player sorts. */
  const board = new Overlay();
  /** @type {Scoring | null} */
  let scoring = null;
  /** @type {OwnCount | null} */
  let ownCount = null;
  /** A round that was over before this screen opened is not counted again. */
  let roundPlayed = 0;

  const leaving = new AbortController();
  const { signal } = leaving;
  signal.addEventListener("abort", stayAwake());
  signal.addEventListener("abort", sendHeartbeats(session));
  signal.addEventListener("abort", alertOnTurn(session));
  wideScreen.addEventListener("change", update, { signal });
  document.addEventListener("visibilitychange", update, { signal });
  // On the way down to its target, so that the tap which makes a move does not hurry its answer.
  addEventListener("click", hurry, { capture: true, signal });
  addEventListener("keydown", hurry, { capture: true, signal });

  function hurry() {
    session.hurry();
    scoring?.hurry();
  }

  function update() {
    const view = session.shown;
    if (!view) return;
    document.documentElement.classList.toggle("big-screen", session.isWatcher);
    if (view.phase !== "play" || !session.hand || wideScreen.matches) board.close();
    if (view.phase === "lobby" && view.code) loadQrCode(`join/${view.code}`);
    if (scoring && scoring.round !== view.round) {
      scoring.stop();
      scoring = null;
    }
    if (view.phase === "play" || !view.results) [roundPlayed, ownCount] = [view.round, null];
    else if (!scoring) beginScoring(view);
    scoring?.update();
    guidance.update(view);
    redraw();
  }

  /** @param {View} view one with results */
  function beginScoring(view) {
    if (!ownCount) collectStars(view);
    if (roundPlayed === view.round)
      ownCount ??= new OwnCount(view, () => signal.aborted || update());
    if (ownCount && !ownCount.isOver) return;
    scoring = new Scoring(session, view);
    guidance.endFirstGame();
  }

  /** @param {View} view */
  function step(view) {
    if (view.phase === "lobby") return lobbyStep(session, view);
    if (session.coveredFor !== null) return cover(session, view, session.coveredFor);
    if (view.phase === "play") return playStep(session, view, guidance, board);
    if (view.phase === "grouping") return groupingStep(session, view, guidance);
    return scoring ? scoreStep(session, view, scoring) : ownCount?.draw();
  }

  function draw() {
    const view = session.shown;
    const { outage, refusal } = session.connection;
    const tools = view && toolsFor(session, view);
    return frame(
      {
        name: "game",
        title: titleOf(view),
        tools,
        fills: view?.phase !== "lobby",
        land: view && view.phase !== "lobby" ? landOfGame(view) : undefined,
        horizon: scoring ? "score" : undefined,
      },
      outage && !refusal && h("p.outage", { role: "alert" }, outage),
      refusal ? h("p.card", { role: "alert" }, refusal) : view && step(view),
      absenceNotice(session),
    );
  }

  function leave() {
    leaving.abort();
    scoring?.stop();
    board.close();
    session.leave();
    document.documentElement.classList.remove("big-screen");
  }

  return { draw, leave };
}

/**
 * @param {GameSession} session
 * @param {View} view
 */
function toolsFor(session, view) {
  if (view.is_lesson) {
    const skip = () => skipLesson(view.id);
    return (
      !view.results && view.host && button("close", say("lesson.skip"), skip, { look: "quiet" })
    );
  }
  const tools = [
    view.options.rounds > 1 && view.phase !== "lobby" && !view.results && totalsButton(view),
    seatsButton(session.latest ?? view),
  ];
  return tools.some(Boolean) && tools;
}

/** @param {View | null} view */
function titleOf(view) {
  if (view?.is_lesson) return say("lesson.title");
  if (view?.phase === "lobby") return say("start.together");
  if (!view || view.options.rounds === 1 || view.results) return say("title");
  return roundName(view);
}

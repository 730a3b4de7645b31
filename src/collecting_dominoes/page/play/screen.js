// A game's screen: whichever of its steps the table has reached.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { stayAwake } from "../core/wake-lock.js";
import { frame } from "../frame/bar.js";
import { collectStars } from "../journey/match.js";
import { skipLesson } from "../learn/lesson.js";
import { GameSession } from "../session/game-session.js";
import { absenceNotice } from "../together/absence.js";
import { seatsButton } from "../together/hosting.js";
import { lobbyStep } from "../together/lobby.js";
import { keepPulse } from "../together/pulse.js";
import { button } from "../ui/button.js";
import { Coach } from "./coach.js";
import { cover } from "./cover.js";
import { groupStep } from "./group.js";
import { Scoring } from "./score.js";
import { Sorting } from "./sorting.js";
import { roundName, totalsButton } from "./totals.js";
import { playStep } from "./turn.js";

/** @import { View } from "../types.d.ts" */

/** @param {string} id */
export function gameScreen(id) {
  const session = new GameSession(id);
  const coach = new Coach(session);
  const sorting = new Sorting();
  const letSleep = stayAwake();
  const stopPulse = keepPulse(session);
  /** @type {Scoring | null} */
  let scoring = null;

  // On the way down to its target, so that the tap which makes a move does not hurry its answer.
  const listening = new AbortController();
  for (const name of ["click", "keydown"]) {
    const hurry = () => {
      session.hurry();
      scoring?.counting.hurry();
    };
    addEventListener(name, hurry, { capture: true, signal: listening.signal });
  }

  /** @param {View} view */
  function step(view) {
    if (scoring && scoring.round !== view.round) {
      scoring.stop();
      scoring = null;
    }
    sorting.follow(view.phase === "play" ? session.hand : null);
    if (view.phase === "lobby") return lobbyStep(session, view);
    if (session.coveredFor !== null) return cover(session, view, session.coveredFor);
    if (view.phase === "play") return playStep(session, view, coach, sorting);
    if (view.phase === "grouping") return groupStep(session, view, coach);
    if (!view.results) return null; // They are on the way.
    collectStars(view);
    scoring ??= new Scoring(session, view);
    return scoring.draw(view);
  }

  function draw() {
    const { moment, link } = session;
    showFromAfar(session.isOnlooker);
    const tools = moment && toolsFor(session, moment);
    return frame(
      { name: "game", title: titleOf(moment), tools, fills: moment?.phase !== "lobby" },
      link.trouble && !link.refusal && h("p.trouble", { role: "alert" }, link.trouble),
      link.refusal ? h("p.card", { role: "alert" }, link.refusal) : moment && step(moment),
      absenceNotice(session),
    );
  }

  function leave() {
    listening.abort();
    scoring?.stop();
    showFromAfar(false);
    sorting.close();
    letSleep();
    stopPulse();
    session.leave();
  }

  return { draw, leave };
}

/** @param {boolean} isFar */
const showFromAfar = (isFar) => document.documentElement.classList.toggle("from-afar", isFar);

/**
 * @param {GameSession} session
 * @param {View} view
 */
function toolsFor(session, view) {
  if (view.is_lesson) {
    return (
      !view.results &&
      view.host &&
      button("close", say("lesson.skip"), () => skipLesson(view.id), { look: "quiet" })
    );
  }
  const tools = [
    view.options.rounds > 1 && view.phase !== "lobby" && !view.results && totalsButton(view),
    seatsButton(session.view ?? view),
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

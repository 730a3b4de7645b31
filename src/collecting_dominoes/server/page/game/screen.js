// A game's screen: whichever of its steps the table has reached.

import { h } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { frame } from "../parts/frame.js";
import { cover } from "./cover.js";
import { groupStep } from "./group.js";
import { playStep } from "./play.js";
import { Scoring } from "./score.js";
import { Sitting } from "./sitting.js";

/** @import { View } from "../lib/types.js" */

/** @param {string} id */
export function gameScreen(id) {
  const sitting = new Sitting(id);
  /** @type {Scoring | null} */
  let scoring = null;

  // On the way down to its target, so that the tap which makes a move does not hurry its answer.
  const listening = new AbortController();
  for (const name of ["click", "keydown"]) {
    const hurry = () => {
      sitting.hurry();
      scoring?.hurry();
    };
    addEventListener(name, hurry, { capture: true, signal: listening.signal });
  }

  /** @param {View} view */
  function step(view) {
    if (scoring && scoring.round !== view.round) {
      scoring.stop();
      scoring = null;
    }
    if (sitting.coveredFor !== null) return cover(sitting, view, sitting.coveredFor);
    if (view.phase === "play") return playStep(sitting, view);
    if (view.phase === "grouping") return groupStep(sitting, view);
    scoring ??= new Scoring(view);
    return scoring.draw(sitting, view);
  }

  function draw() {
    const { moment, link } = sitting;
    return frame(
      { name: "game", title: titleOf(moment) },
      link.trouble && !link.refusal && h("p.trouble", { role: "alert" }, link.trouble),
      link.refusal ? h("p.card", { role: "alert" }, link.refusal) : moment && step(moment),
    );
  }

  function leave() {
    listening.abort();
    scoring?.stop();
    sitting.leave();
  }

  return { draw, leave };
}

/** @param {View | null} view */
function titleOf(view) {
  if (!view?.round || view.options.rounds === 1) return say("title");
  return say("round.of", { round: view.round, rounds: view.options.rounds });
}

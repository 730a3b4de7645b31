// A stop at which there is a puzzle, in its land.

import { animal } from "../art/animal.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { drawSolved } from "../learn/solved.js";
import { PuzzleSolver } from "../learn/solver.js";
import { award, player, saveSum, stepOf } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { puzzleChallengeButton } from "../ui/challenge-button.js";
import { attempt, load } from "../ui/error-notice.js";
import { nextAddress, sceneOf, starKey, stopName } from "./lands.js";

/** @param {import("./lands.js").Stop} stop */
export function stopScreen(stop) {
  const [address, name, who] = [location.hash, starKey(stop), player()];
  /** @type {PuzzleSolver | undefined} */
  let solver;
  load(async () => {
    const found = await ask("GET", "/api/journey/stops/{stop_id}", {
      params: { stop_id: stop.id },
    });
    if (location.hash !== address || found.kind === "match") return;
    const options = () => ({ step: stepOf(player()), onAnswer });
    const sums = { hidesPoints: false, fetch: () => [found.sum], options };
    solver = new PuzzleSolver({ ...found, name, host: stop.land, sums }, who, ({ stars }) =>
      award(who.id, name, stars),
    );
  });

  /** Only a first try moves the child's step. @param {import("../types.d.ts").Tries} tries */
  function onAnswer({ wrong, done }) {
    if (!wrong.length || !done) attempt(() => saveSum(who.id, done));
  }

  function content() {
    if (!solver?.result) return solver?.draw();
    const next = button("forward", say("journey.on"), nextAddress(stop), MAIN);
    return [
      h("div.cheering", {}, animal(who, "pleased"), animal(stop.land, "clapping")),
      drawSolved(solver.result, next, puzzleChallengeButton(solver.result, who)),
    ];
  }

  function draw() {
    const tools = button("map", say("journey.map"), "#/journey", { look: "round quiet" });
    const scene = { land: sceneOf(stop.land), horizon: solver?.result ? "solved" : undefined };
    const screen = { name: "puzzle at-stop", title: stopName(stop), tools, fills: true };
    return frame({ ...screen, ...scene }, content());
  }

  return { draw };
}

// One stop, in its land's colours: a puzzle, or the way into a match.

import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { drawSolved } from "../learn/solved.js";
import { PuzzleSolver } from "../learn/solver.js";
import { award, player, whenPlayersKnown } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { puzzleChallengeButton } from "../ui/challenge-button.js";
import { load } from "../ui/error-notice.js";
import { picture } from "../ui/player.js";
import { beginMatch, nextAddress, progress, starKey, stopName } from "./lands.js";
import { scenery } from "./terrain.js";

/** @param {import("./lands.js").Stop} stop */
export function stopScreen(stop) {
  const [address, name, { land }] = [location.hash, starKey(stop), stop];
  let isOpen = false;
  /** @type {PuzzleSolver | undefined} */
  let solver;
  load(async () => {
    const asked = ask("GET", "/api/journey/stops/{stop_id}", { params: { stop_id: stop.id } });
    const [found] = await Promise.all([asked, whenPlayersKnown()]);
    if (location.hash !== address) return;
    isOpen = progress().open.includes(stop.id);
    if (!isOpen) return location.replace("#/journey");
    if (found.kind === "match") return;
    const who = player();
    solver = new PuzzleSolver({ ...found, name }, who, ({ stars }) => award(who.id, name, stars));
  });

  /** @param {import("../core/dom.js").Child} figures */
  const landscape = (figures) =>
    h("div.landscape", {}, scenery(land.id, "large"), figures, scenery(land.id, "middling"));

  function content() {
    if (!solver) {
      const play = button("play", say("play"), () => beginMatch(stop), MAIN);
      return h("div.interlude.meeting", {}, landscape([picture(player()), picture(land)]), play);
    }
    const { result } = solver;
    if (!result) return solver.draw();
    const next = button("forward", say("journey.on"), nextAddress(stop), MAIN);
    return [
      landscape(picture(land, "cheering")),
      drawSolved(result, next, puzzleChallengeButton(result, player())),
    ];
  }

  function draw() {
    const tools = button("map", say("journey.map"), "#/journey", { look: "round quiet" });
    const screen = { name: "puzzle at-stop", title: stopName(stop), tools, fills: true };
    return frame(screen, isOpen && content());
  }

  const { dataset } = document.documentElement;
  dataset.land = land.id;
  return { draw, leave: () => delete dataset.land };
}
